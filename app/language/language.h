// Chooses the language of every message: Flowsmith's own and Qt's.
#pragma once

#include <QString>

namespace flowsmith {

/// Call this once the application exists, and before any text is made. `code` is "en", "zh_CN", or empty for the
/// system's language. English messages with a count choose their form here: "%n cell(s)", "%n unit(s) (is|are) stuck".
void installLanguage(const QString& code = {});

}  // namespace flowsmith
