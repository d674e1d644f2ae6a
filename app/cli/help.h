// The text of --help.
#pragma once

#include "cli/command.h"

namespace flowsmith::cli {

QString programHelp(const QList<Command>& commands);
QString commandHelp(const Command& command);

/// --json and --help.
QList<QCommandLineOption> universalOptions();

}  // namespace flowsmith::cli
