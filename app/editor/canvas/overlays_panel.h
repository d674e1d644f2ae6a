// Check boxes for the overlays and the canvas's aids. Each mirrors an action.
#pragma once

#include <QWidget>

namespace flowsmith {

class Actions;

class OverlaysPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OverlaysPanel(const Actions& actions);

 private:
  void addGroup(const QString& title, const QList<QAction*>& actions);
};

}  // namespace flowsmith
