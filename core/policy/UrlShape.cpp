#include "policy/UrlShape.h"

#include "base/Ascii.h"
#include "base/Hash.h"
#include "profile/PatternAdvice.h"

#include <re2/re2.h>

namespace cw {

namespace {

constexpr ascii::ByteSet separators("?&;");
constexpr ascii::ByteSet hexAndDashes = ascii::digits.with("abcdefABCDEF-");
// Neither can stand in a URL.
constexpr char numberMark = ' ';
constexpr char valueMark = '<';

/// Long, and random rather than words.
bool isToken(std::string_view text)
{
    constexpr size_t shortest = 16;
    if (text.size() < shortest ||
        (ascii::alphanumerics.skip(text) < text.size() && hexAndDashes.skip(text) < text.size()))
        return false;
    int changes = 0;
    for (size_t i = 1; i < text.size(); ++i)
        changes += ascii::digits.has(text[i]) != ascii::digits.has(text[i - 1]);
    return changes >= 4;
}

std::string_view tokenInPath(std::string_view path)
{
    while (!path.empty()) {
        if (const std::string_view segment = ascii::takeUntil(path, '/'); isToken(segment))
            return segment;
    }
    return {};
}

bool hasDate(std::string_view target)
{
    static const RE2 date(R"((?i)[ck]alend|[?&;/_](year|month|week|day|date|jahr|monat|datum)[=/])"
                          R"(|\D(19|2[01])\d\d([-/_.](0?[1-9]|1[0-2])|(0[1-9]|1[0-2])[0-3]\d)(\D|$))");
    return RE2::PartialMatch(target, date);
}

std::string withoutNumbers(std::string_view target)
{
    std::string shape;
    for (size_t i = 0; i < target.size();) {
        const bool isSign = target[i] == '-' && (shape.ends_with('=') || shape.ends_with('/'));
        const size_t digitsFrom = i + isSign;
        if (shape.ends_with("month=")) {
            shape += valueMark;
            i = target.find('&', i);
        } else if (const size_t digits = ascii::digits.skip(target.substr(digitsFrom)); digits > 0) {
            shape += numberMark;
            i = digitsFrom + digits;
        } else {
            shape += target[i++];
        }
    }
    return shape;
}

} // namespace

UrlShape UrlShape::of(const Url &url)
{
    const std::string_view target = url.pathAndQuery();
    const auto shape = [&url](TrapKind suspected, std::string_view key) {
        return UrlShape{suspected, hash64(key, hash64(url.origin(), uint64_t(suspected)))};
    };
    if (!repeatedSegment(url.path()).empty())
        return shape(TrapKind::RepeatingPath, {});
    if (const std::string_view name = sessionParameter(url); !name.empty())
        return shape(TrapKind::Session, name);
    const bool hasDigits = ascii::digits.occursIn(target);
    if (const std::string_view token = hasDigits ? tokenInPath(url.path()) : ""; !token.empty())
        return shape(TrapKind::Session, target.substr(0, size_t(token.data() - target.data())));
    if (hasDigits && hasDate(target))
        return shape(TrapKind::Calendar, withoutNumbers(target));
    if (url.query().contains('&'))
        return shape(TrapKind::Filters, url.path());
    return hasDigits ? shape(TrapKind::Series, withoutNumbers(target)) : UrlShape();
}

std::string seriesPattern(const Url &url)
{
    std::string pattern;
    for (const char character : escapePattern(std::string(url.origin()) + withoutNumbers(url.pathAndQuery())))
        pattern += character == numberMark ? R"(-?\d+)" : character == valueMark ? "[^&]*" : std::string(1, character);
    return pattern;
}

std::string_view sessionParameter(const Url &url)
{
    const std::string_view target = url.pathAndQuery();
    for (size_t start = separators.find(target); start < target.size();) {
        const size_t end = separators.find(target, start + 1);
        std::string_view value = target.substr(start + 1, end - start - 1);
        const std::string_view name = ascii::takeUntil(value, '=');
        if (!value.empty() && (isToken(value) || ascii::hasWord("sid sess sessid session sessionid session_id", name)))
            return name;
        start = end;
    }
    return {};
}

std::string sessionPattern(const Url &url)
{
    if (const std::string_view name = sessionParameter(url); !name.empty())
        return escapePattern(url.origin()) + "/.*[?&;]" + escapePattern(name) + "=.*";
    const std::string_view token = tokenInPath(url.path());
    return escapePattern(url.href().substr(0, size_t(token.data() - url.href().data()))) +
           (!token.contains('-') ? "[0-9a-z]{" : "[0-9a-f-]{") + std::to_string(token.size()) + "}([/?].*)?";
}

std::string_view repeatedSegment(std::string_view path)
{
    for (size_t start = 0, end = 0; (end = path.find('/', start + 1)) != std::string_view::npos; start = end) {
        const std::string_view segment = path.substr(start + 1, end - start - 1);
        if (ascii::digits.skip(segment) == segment.size())
            continue;
        const std::string_view opened = path.substr(start, end - start);
        if (path.find(path.substr(start, end - start + 1), end) != std::string_view::npos ||
            path.substr(end).ends_with(opened))
            return segment;
    }
    return {};
}

std::vector<std::string_view> parameterNames(const Url &url)
{
    std::vector<std::string_view> names;
    for (std::string_view rest = url.query().substr(url.query().empty() ? 0 : 1); !rest.empty();) {
        std::string_view parameter = ascii::takeUntil(rest, '&');
        names.push_back(ascii::takeUntil(parameter, '='));
    }
    return names;
}

} // namespace cw
