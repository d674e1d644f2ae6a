// Runs the real flowsmith command in a folder of its own, with no display.
#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

class QProcess;

namespace flowsmith::test {

struct Outcome {
  int status = -1;  ///< -1 if it crashed.
  QString out;
  QString err;

  /// Throws unless standard output is one JSON object.
  QJsonObject json() const;
};

class Program {
 public:
  /// The arguments are split as a shell would, with double quotes.
  Outcome run(const QString& arguments) const;
  void start(QProcess& process, const QString& arguments) const;

  QString path(const QString& name) const { return folder_.filePath(name); }
  void write(const QString& name, const QByteArray& bytes) const;
  QByteArray read(const QString& name) const;

 private:
  QTemporaryDir folder_;
};

}  // namespace flowsmith::test
