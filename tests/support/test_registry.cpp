#include "support/test_registry.h"

#include <vector>

namespace flowsmith::test {
namespace {

std::vector<TestFactory>& factories() {
  static std::vector<TestFactory> all;
  return all;
}

}  // namespace

bool registerTest(TestFactory factory) {
  factories().push_back(factory);
  return true;
}

int runTests() {
  QStringList arguments = QCoreApplication::arguments();
  const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
  int failures = 0;
  int classesRun = 0;
  for (const TestFactory factory : factories()) {
    const std::unique_ptr<QObject> test = factory();
    if (!only.isEmpty() && QString(test->metaObject()->className()).section("::", -1) != only) continue;
    failures += QTest::qExec(test.get(), arguments);
    ++classesRun;
  }
  if (classesRun == 0) qWarning("No test class was run.");
  return failures == 0 && classesRun > 0 ? 0 : 1;
}

}  // namespace flowsmith::test
