#include "Preferences.h"

#include <QSettings>

namespace cw {

namespace {

constexpr const char *languageKey = "language";

} // namespace

std::optional<QLocale::Language> chosenLanguage()
{
    const QLocale::Language stored = QLocale::codeToLanguage(QSettings().value(languageKey).toString());
    return availableLanguages().contains(stored) ? std::optional(stored) : std::nullopt;
}

void chooseLanguage(std::optional<QLocale::Language> language)
{
    QSettings().setValue(languageKey, language ? QLocale::languageToCode(*language) : QString());
}

} // namespace cw
