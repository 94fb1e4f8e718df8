#include "profile/CookieFile.h"

#include "base/Tr.h"
#include "profile/TextFile.h"

#include <QRegularExpression>

namespace cw {

Result<Lines> readCookieFile(const QString &path, std::string_view host, WallTime now)
{
    // Some exporters write a fraction of a second, or no expiry at all. An editor may have turned the tabs into spaces.
    static const QRegularExpression cookie(
        R"(^(?:#HttpOnly_)?([^#\s]\S*)\t(true|false)\t(/\S*)\t(true|false)\t(-?\d*)(?:\.\d*)?\t(\P{Cc}+)(?:\t(\P{Cc}*))?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression spaced(R"(^(\S+) +(\S+) +(\S+) +(\S+) +(\S+) +(\S+) *)");
    static const QRegularExpression padding(" *\t *");
    static const QRegularExpression cookieLike(R"(\s(true|false)\s+/)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineEnd("\r\n?|\n");
    const Result<QString> text = readTextFile(path);
    if (!text)
        return text.error();
    const auto refusal = [&path](const QString &cause) { return Error::badInput(Tr::tr("%1: %2").arg(path, cause)); };
    const QString dottedHost = '.' + toQString(host);
    Lines lines;
    bool hasAny = false;
    bool hasExpired = false;
    for (int number = 0; const QString &line : text->split(lineEnd)) {
        ++number;
        QString entry = line.trimmed();
        entry = entry.contains('\t') ? entry.replace(padding, "\t")
                                     : entry.replace(spaced, "\\1\t\\2\t\\3\t\\4\t\\5\t\\6\t");
        const QRegularExpressionMatch fields = cookie.match(entry);
        if (!fields.hasMatch()) {
            // What stands above the first cookie may be a title. The line is not quoted, because it may hold a secret.
            const bool isComment = entry.isEmpty() || (entry.startsWith('#') && !entry.startsWith("#HttpOnly_"));
            if (!isComment && (hasAny || entry.contains(cookieLike)))
                return refusal(Tr::tr("Line %1 is not a cookie: domain, TRUE or FALSE, path, TRUE or FALSE, expiry in "
                                      "seconds, name and value.")
                                   .arg(number));
            continue;
        }
        hasAny = true;
        const QString domain = fields.captured(1).toLower();
        const QString dotted = domain.startsWith('.') ? domain : '.' + domain;
        const bool coversSubdomains = fields.captured(2).toUpper() == "TRUE";
        if (coversSubdomains ? !dottedHost.endsWith(dotted) : dottedHost != dotted)
            continue;
        const qint64 expiry = std::max<qint64>(fields.captured(5).toLongLong(), 0);
        if (expiry > 0 && Seconds(expiry) < std::chrono::floor<Seconds>(now.time_since_epoch()))
            hasExpired = true;
        else
            lines.push_back(QStringList{domain, fields.captured(2).toUpper(), fields.captured(3),
                                        fields.captured(4).toUpper(), QString::number(expiry), fields.captured(6),
                                        fields.captured(7)}
                                .join('\t')
                                .toStdString());
    }
    if (!hasAny)
        return refusal(Tr::tr("This is not a cookies.txt file. Export the cookies in the Netscape format."));
    if (lines.empty())
        return refusal((hasExpired ? Tr::tr("Its cookies for %1 have expired.") : Tr::tr("It has no cookie for %1."))
                           .arg(toQString(host)));
    return lines;
}

} // namespace cw
