#include "fetch/Freshness.h"

#include "base/Ascii.h"

#include <QDateTime>
#include <QLocale>

#include <curl/curl.h>

#include <charconv>

namespace cw {

namespace {

/// 0 if it is no number, and capped as section 1.2.2 allows.
Seconds deltaSeconds(std::string_view text)
{
    text = ascii::trimmed(text, ascii::whitespace.with("\""));
    uint32_t seconds = 0;
    const bool overflows =
        std::from_chars(text.data(), text.data() + text.size(), seconds).ec == std::errc::result_out_of_range;
    return Seconds(overflows ? uint32_t(1) << 31 : seconds);
}

Milliseconds lifetimeOf(const CacheHeaders &headers, int status, const std::string &lastModified, WallTime date)
{
    std::optional<Seconds> maxAge;
    for (std::string_view rest = headers.cacheControl; !rest.empty();) {
        std::string_view value = ascii::takeUntil(rest, ',');
        const std::string_view name = ascii::trimmed(ascii::takeUntil(value, '='));
        if (ascii::hasWord("no-cache no-store", name))
            return {};
        if (!maxAge && ascii::equalsIgnoringCase(name, "max-age"))
            maxAge = deltaSeconds(value);
    }
    if (maxAge)
        return *maxAge;
    if (!headers.expires.empty())
        return parseHttpDate(headers.expires).value_or(date) - date;
    const bool allowsHeuristic = status == 200 || status == 203 || status == 301 || status == 304 || status == 308;
    return allowsHeuristic ? (date - parseHttpDate(lastModified).value_or(date)) / 10 : Milliseconds();
}

} // namespace

std::optional<WallTime> parseHttpDate(const std::string &text)
{
    // It takes as long as parsing a kilobyte of HTML, and Date is the same for a second on end.
    thread_local std::pair<std::string, time_t> recent[2] = {{"", -1}, {"", -1}};
    if (text.empty())
        return std::nullopt;
    if (text != recent[0].first)
        std::swap(recent[0], recent[1]);
    if (text != recent[0].first)
        recent[0] = {text, curl_getdate(text.c_str(), nullptr)};
    const time_t seconds = recent[0].second;
    return seconds < 0 ? std::nullopt : std::optional(WallTime(Seconds(seconds)));
}

WallTime freshUntil(const CacheHeaders &headers, int status, const std::string &lastModified, WallTime received)
{
    const WallTime date = parseHttpDate(headers.date).value_or(received);
    const Milliseconds age = std::max<Milliseconds>(received - date, deltaSeconds(headers.age));
    return received + lifetimeOf(headers, status, lastModified, date) - age;
}

std::string toHttpDate(WallTime time)
{
    return QLocale::c()
        .toString(QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC),
                  "ddd, dd MMM yyyy hh:mm:ss 'GMT'")
        .toStdString();
}

} // namespace cw
