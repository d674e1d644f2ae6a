// The readers that take a stranger's bytes, each wrapped so that a fuzzer and an ordinary test can both drive it.
#pragma once

#include <QByteArray>
#include <QString>
#include <span>

namespace flowsmith::fuzz {

struct Target {
  const char* name;  ///< Also its folder in corpus/.
  /// Uses the input as the product would. Throws an Error to refuse it; anything else that it throws is a fault.
  void (*use)(const QByteArray& input);
};

std::span<const Target> targets();

/// False if the input was refused.
bool accepts(const Target& target, const QByteArray& input);

/// Throws std::logic_error unless it holds.
void require(bool holds, const char* what);

/// The input is an asset, or its sections in the clear, which are packed with valid checksums: each is its kind's four
/// letters, a byte each for class and goal, a 16-bit length, and the contents.
void useAsset(const QByteArray& input);

}  // namespace flowsmith::fuzz
