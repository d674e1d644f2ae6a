// Turns the canvas's mouse, wheel, gesture and key events into panning, zooming and calls to the current tool.
#pragma once

#include <QObject>
#include <QPointF>
#include <QTimer>
#include <optional>
#include <vector>

#include "canvas/canvas_tool.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace flowsmith {

class Canvas;

class CanvasInput : public QObject {
 public:
  explicit CanvasInput(Canvas& canvas);

  /// Returns whether the event is dealt with.
  bool handle(QEvent& event);

  CanvasTool* tool() const { return tool_; }
  void setTool(CanvasTool* tool);
  void refreshTool();

  /// On the screen.
  std::optional<QPointF> pointer() const { return pointer_; }
  /// A tool's gesture or a pan is under way.
  bool dragging() const { return gestureButton_ != Qt::NoButton || panButton_ != Qt::NoButton; }

 protected:
  /// Watches the application while the pointer is over the canvas, so that Space works wherever the focus is.
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void press(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void release(const QMouseEvent& event);
  void leave();
  void wheel(const QWheelEvent& event);
  bool key(const QKeyEvent& event);
  bool holdKey(const QKeyEvent& event);
  void cancelGesture();
  /// Tells the tool where the pointer now is.
  void track();
  void scrollAtEdge();
  PointerInput input() const;

  Canvas& canvas_;
  CanvasTool* tool_ = nullptr;
  std::optional<std::vector<CellRect>> preview_;
  QString status_;
  std::optional<QPointF> pointer_;
  Qt::KeyboardModifiers modifiers_;
  Qt::MouseButton gestureButton_ = Qt::NoButton;
  Qt::MouseButton panButton_ = Qt::NoButton;
  bool spaceHeld_ = false;
  QTimer edgeScroller_;
};

}  // namespace flowsmith
