// The choice of the class and the goal that the overlays show.
#pragma once

#include <QWidget>

class QComboBox;

namespace flowsmith {

class Document;
class ViewSettings;

/// The choice follows a rename, and selecting a goal or a spawn makes it.
class FieldChooser : public QWidget {
  Q_OBJECT

 public:
  FieldChooser(Document& document, ViewSettings& settings);

  /// Chooses the one after the present choice, going round.
  void nextClass();
  void nextGoal();

 private:
  QComboBox* addChoice(const QString& label, const QString& description);
  void followContents(bool replaced);
  void followSelection();
  void showChoice();

  Document& document_;
  ViewSettings& settings_;
  QComboBox* classes_;
  QComboBox* goals_;
};

}  // namespace flowsmith
