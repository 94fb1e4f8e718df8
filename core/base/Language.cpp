#include "base/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <map>
#include <mutex>

namespace cw {

namespace {

constexpr QChar separator = u'\x1f';
constexpr const char *folder = ":/translations";

thread_local QLocale::Language currentLanguage = QLocale::English;

class ThreadTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *disambiguation, int count) const override
    {
        if (currentLanguage == QLocale::English)
            return {};
        const Catalogues &catalogues = cataloguesOf(currentLanguage);
        const QString text = catalogues.ours.translate(context, source, disambiguation, count);
        return text.isNull() ? catalogues.qt.translate(context, source, disambiguation, count) : text;
    }

private:
    struct Catalogues {
        explicit Catalogues(QLocale::Language language)
        {
            const QString code = QLocale::languageToCode(language);
            std::ignore = ours.load("crawlwright_" + code, folder);
            std::ignore = qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }

        QTranslator ours;
        QTranslator qt;
    };

    const Catalogues &cataloguesOf(QLocale::Language language) const
    {
        const std::scoped_lock lock(m_mutex);
        // Loading may itself ask for a translation.
        const LanguageScope english(QLocale::English);
        return m_catalogues.try_emplace(language, language).first->second;
    }

    mutable std::mutex m_mutex;
    mutable std::map<QLocale::Language, Catalogues> m_catalogues;
};

} // namespace

void installTranslations()
{
    QCoreApplication::installTranslator(new ThreadTranslator(QCoreApplication::instance()));
}

QList<QLocale::Language> availableLanguages()
{
    QList<QLocale::Language> languages{QLocale::English};
    for (const QFileInfo &file : QDir(folder).entryInfoList())
        languages << QLocale::codeToLanguage(file.baseName().section('_', 1));
    return languages;
}

QLocale::Language systemLanguage()
{
    const QList<QLocale::Language> available = availableLanguages();
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const QLocale::Language language = QLocale(name).language(); available.contains(language))
            return language;
    }
    return QLocale::English;
}

QLocale::Language threadLanguage()
{
    return currentLanguage;
}

LanguageScope::LanguageScope(QLocale::Language language) : m_outer(std::exchange(currentLanguage, language)) {}

LanguageScope::~LanguageScope()
{
    currentLanguage = m_outer;
}

QString withEnglish(const QString &worded, const Wording &wordAgain)
{
    QStringList parts{worded};
    if (currentLanguage != QLocale::English && !worded.isEmpty()) {
        const QString code = QLocale::languageToCode(currentLanguage);
        const LanguageScope english(QLocale::English);
        parts = {wordAgain(), code, worded};
    }
    return parts.replaceInStrings(QString(separator), " ").join(separator);
}

QString inThreadLanguage(const QString &stored)
{
    const QStringList parts = stored.split(separator);
    return parts.value(parts.value(1) == QLocale::languageToCode(currentLanguage) ? 2 : 0);
}

} // namespace cw
