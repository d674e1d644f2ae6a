// Widgets need a QApplication.
#include <QApplication>

#include "support/test_registry.h"

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  return flowsmith::test::runTests();
}
