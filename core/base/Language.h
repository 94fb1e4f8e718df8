#pragma once

#include <QLocale>

#include <functional>

namespace cw {

/// Makes tr() follow threadLanguage(). Call it once, when the application exists.
void installTranslations();

/// English, and those of translations/.
QList<QLocale::Language> availableLanguages();
/// The first of the user's languages that is available, or else English.
QLocale::Language systemLanguage();

/// English unless a LanguageScope says otherwise. One process may word a window in German and an API answer in English
/// at the same time, and the engine's threads word what is stored.
QLocale::Language threadLanguage();

class LanguageScope
{
public:
    explicit LanguageScope(QLocale::Language language);
    ~LanguageScope();
    LanguageScope(const LanguageScope &) = delete;
    LanguageScope &operator=(const LanguageScope &) = delete;

private:
    const QLocale::Language m_outer;
};

using Wording = std::function<QString()>;

/// For text that is stored, and later read by people and programs: keeps the English beside the thread's wording.
QString withEnglish(const QString &worded, const Wording &wordAgain);
inline QString withEnglish(const Wording &wording)
{
    return withEnglish(wording(), wording);
}
/// Reads what withEnglish() made.
QString inThreadLanguage(const QString &stored);

} // namespace cw
