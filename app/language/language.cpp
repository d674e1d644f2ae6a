#include "language/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace flowsmith {
namespace {

// English is the source language, so it has no catalogue that could hold its plural forms.
class EnglishPlurals : public QTranslator {
 public:
  using QTranslator::QTranslator;

  bool isEmpty() const override { return false; }

  QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
    static const QRegularExpression kForms(R"(\((?:([\w ']*)\|([\w ']*)|(e?s))\))");
    return count < 0 ? QString() : QString::fromUtf8(source).replace(kForms, count == 1 ? R"(\1)" : R"(\2\3)");
  }
};

// Someone who lists English before Chinese wants English, though only Chinese has a catalogue.
QString systemLanguage() {
  for (const QString& name : QLocale::system().uiLanguages()) {
    const QLocale::Language language = QLocale(name).language();
    if (language == QLocale::Chinese) return "zh_CN";
    if (language == QLocale::English) break;
  }
  return "en";
}

}  // namespace

void installLanguage(const QString& code) {
  QCoreApplication* application = QCoreApplication::instance();
  QCoreApplication::installTranslator(new EnglishPlurals(application));
  const QString language = code.isEmpty() ? systemLanguage() : code;
  // Dates and numbers follow a language that was chosen against the system's.
  if (language != systemLanguage()) QLocale::setDefault(QLocale(language));
  for (const QString owner : {"qtbase", "flowsmith"}) {
    auto* translator = new QTranslator(application);
    if (translator->load(QString(":/translations/%1_%2.qm").arg(owner, language)))
      QCoreApplication::installTranslator(translator);
  }
}

}  // namespace flowsmith
