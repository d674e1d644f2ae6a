#include "support/image_difference.h"

#include <algorithm>

namespace flowsmith::test {

QRect imageDifference(const QImage& first, const QImage& second, int tolerance) {
  if (first.size() != second.size()) return first.rect() | second.rect();
  const QImage a = first.convertToFormat(QImage::Format_RGB32);
  const QImage b = second.convertToFormat(QImage::Format_RGB32);
  QRect bounds;
  for (int y = 0; y < a.height(); ++y) {
    const auto* rowA = reinterpret_cast<const QRgb*>(a.constScanLine(y));
    const auto* rowB = reinterpret_cast<const QRgb*>(b.constScanLine(y));
    for (int x = 0; x < a.width(); ++x) {
      if (rowA[x] == rowB[x]) continue;
      const auto apart = [&](int (*channel)(QRgb)) { return std::abs(channel(rowA[x]) - channel(rowB[x])); };
      if (std::max({apart(qRed), apart(qGreen), apart(qBlue)}) > tolerance) bounds |= QRect(x, y, 1, 1);
    }
  }
  return bounds;
}

}  // namespace flowsmith::test
