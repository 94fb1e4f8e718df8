#include "url/Normaliser.h"

#include "base/Ascii.h"
#include "url/Percent.h"

#include <utility>

namespace cw {

namespace {

constexpr ascii::ByteSet pathParameterEnd(";/");

/// RFC 3986, section 6.2.2. A piece with a stray '%' stays as it is: decoding beside one could make a new escape.
std::string pieceWithPlainEscapes(std::string_view piece)
{
    std::string out;
    for (size_t i = 0; i < piece.size(); ++i) {
        if (piece[i] != '%') {
            out += piece[i];
            continue;
        }
        const int byte = percent::escapeAt(piece, i);
        if (byte < 0)
            return std::string(piece);
        if (percent::unreserved.has(char(byte)))
            out += char(byte);
        else
            percent::appendEscape(out, char(byte));
        i += 2;
    }
    return out;
}

/// Piece by piece, so that stripping one changes nothing for the others.
std::string withPlainEscapes(std::string_view path)
{
    std::string out;
    while (!path.empty()) {
        const std::string_view piece = path.substr(0, pathParameterEnd.find(path, 1));
        out += pieceWithPlainEscapes(piece);
        path.remove_prefix(piece.size());
    }
    return out;
}

} // namespace

std::string_view Normaliser::normalise(std::string_view locator, std::string &storage) const
{
    const size_t queryStart = locator.find('?');
    const bool isPlain = queryStart == npos && !locator.contains('%') && !locator.contains(';');
    if (isPlain || !(locator.starts_with("http://") || locator.starts_with("https://")))
        return locator;
    const std::string_view beforeQuery = locator.substr(0, queryStart);
    const size_t pathStart = beforeQuery.find('/', std::string_view("https://").size());
    if (pathStart == npos)
        return locator;

    storage.assign(locator.substr(0, pathStart));
    appendPath(storage, withPlainEscapes(beforeQuery.substr(pathStart)));
    if (queryStart != npos)
        appendQuery(storage, locator.substr(queryStart + 1));
    return storage;
}

bool Normaliser::isStripped(std::string_view parameter) const
{
    const std::string_view name = parameter.substr(0, parameter.find('='));
    return std::ranges::any_of(m_strippedNames, [name](std::string_view stripped) {
        return stripped.ends_with('*') ? ascii::startsWithIgnoringCase(name, stripped.substr(0, stripped.size() - 1))
                                       : ascii::equalsIgnoringCase(name, stripped);
    });
}

void Normaliser::appendPath(std::string &out, std::string_view path) const
{
    for (size_t start = path.find(';'); start != npos; start = path.find(';')) {
        const size_t end = pathParameterEnd.find(path, start + 1);
        out += path.substr(0, start);
        // Taking the parameter from "..;a=b" would leave a dot segment, and so name another page.
        if (!isStripped(path.substr(start + 1, end - start - 1)) || out.ends_with("/.") || out.ends_with("/.."))
            out += path.substr(start, end - start);
        path.remove_prefix(end);
    }
    out += path;
}

void Normaliser::appendQuery(std::string &out, std::string_view query) const
{
    std::vector<std::string_view> kept;
    while (!query.empty()) {
        if (const std::string_view parameter = ascii::takeUntil(query, '&');
            !parameter.empty() && !isStripped(parameter))
            kept.push_back(parameter);
    }
    // Stable, because the order of values under one name may matter.
    if (m_sortsParameters)
        std::ranges::stable_sort(kept, {}, [](std::string_view parameter) { return ascii::takeUntil(parameter, '='); });
    for (char separator = '?'; const std::string_view parameter : kept)
        out.append(1, std::exchange(separator, '&')).append(parameter);
}

std::string removeSessionIds(std::string_view locator)
{
    static const Normaliser normaliser({"jsessionid", "phpsessid", "aspsessionid*"});
    std::string storage;
    const bool mayHaveId = locator.contains('=') && ascii::lowered(locator).contains("sess");
    return std::string(mayHaveId ? normaliser.normalise(locator, storage) : locator);
}

} // namespace cw
