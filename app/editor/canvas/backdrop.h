// The canvas's picture of the map, kept between frames, so that only what has changed is drawn again.
#pragma once

#include <QImage>
#include <QRegion>
#include <chrono>

#include "render/map_theme.h"
#include "render/view.h"

namespace flowsmith {

class Scene;

/// Areas are in pixels of view(). One that is *missing* has to be drawn before it is shown. One that is *stale* has a
/// passable picture, and is drawn as time allows, so that no zoom or overlay can hold up a frame.
class Backdrop {
 public:
  const QImage& image() const { return image_; }
  const View& view() const { return view_; }
  bool complete() const { return missing_.isEmpty() && stale_.isEmpty(); }

  /// Keeps what it can: after a pan it is shifted, and after a zoom stretched, and stale.
  void moveTo(const View& view);

  /// Some cells, and `screenMargin` round them.
  void markMissing(CellRect cells, int screenMargin);
  void markStale(CellRect cells, int screenMargin);
  void markAllMissing() { missing_ = image_.rect(); }
  void markAllStale() { stale_ = image_.rect(); }

  /// Draws all that is missing, then what is stale until the budget is spent. Returns the area that it drew.
  QRect draw(const Scene& scene, MapTheme theme, std::chrono::microseconds budget);

 private:
  QRect pixelsRound(CellRect cells, int screenMargin) const;
  void shift(QPoint by);
  void stretchTo(const View& view);
  void drawArea(const Scene& scene, MapTheme theme, QRect area);

  View view_;
  QImage image_;
  QImage spare_;
  QRegion missing_;
  QRegion stale_;
  int nextRow_ = 0;  ///< Stale rows are drawn in rotation, so that a run of bakes starves none.
  double nanosecondsPerPixel_ = 5;
};

}  // namespace flowsmith
