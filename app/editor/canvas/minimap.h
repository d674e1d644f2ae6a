// The whole map in the canvas's corner, with a frame round what is in view. Pressing it moves the view.
#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>

#include "render/view.h"

namespace flowsmith {

class Canvas;
class LiveScene;

class Minimap : public QWidget {
  Q_OBJECT

 public:
  Minimap(Canvas& canvas, const LiveScene& scene);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  /// Takes its size and its corner, and hides while the whole map is in view.
  void arrange();
  void drawPicture();

  Canvas& canvas_;
  const LiveScene& scene_;
  View view_;
  QImage picture_;
  bool pictureStale_ = true;
  QTimer redraw_;
};

}  // namespace flowsmith
