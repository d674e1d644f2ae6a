// Where two pictures of one size differ.
#pragma once

#include <QImage>

namespace flowsmith::test {

/// The bounds of the pixels in which some channel differs by more than `tolerance`; empty when there are none.
QRect imageDifference(const QImage& first, const QImage& second, int tolerance = 0);

}  // namespace flowsmith::test
