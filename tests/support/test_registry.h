// Lets the Qt Test classes of one folder share a program.
#pragma once

#include <QCoreApplication>
#include <QObject>
#include <QTest>
#include <memory>

namespace flowsmith::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(TestFactory factory);

/// Runs every registered class or, if the first argument names one, that class with the remaining arguments.
/// A folder that needs more than a QCoreApplication has a main() of its own that calls this.
int runTests();

}  // namespace flowsmith::test

/// Put this after a test class.
#define FLOWSMITH_TEST(Class)     \
  const bool kRegistered##Class = \
      ::flowsmith::test::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
