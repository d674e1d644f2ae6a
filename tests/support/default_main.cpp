// The linker takes this main() only for a program that has none of its own.
#include "support/test_registry.h"

int main(int argc, char** argv) {
  const QCoreApplication application(argc, argv);
  return flowsmith::test::runTests();
}
