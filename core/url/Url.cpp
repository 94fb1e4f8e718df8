#include "url/Url.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"
#include "url/Host.h"
#include "url/Percent.h"

#include <charconv>
#include <utility>

namespace cw {

namespace {

constexpr ascii::ByteSet padding = ascii::ByteSet().withRange(0, ' ');
constexpr ascii::ByteSet ignoredInside("\t\n\r");
constexpr ascii::ByteSet schemeBytes = ascii::alphanumerics.with("+-.");
constexpr ascii::ByteSet slash("/");
constexpr ascii::ByteSet eitherSlash("/\\");
constexpr ascii::ByteSet forbiddenInOpaqueHost = ascii::ByteSet(" #/:<>?@[\\]^|").withRange(0, 0);

/// -1 if the scheme is not one of the Standard's special network schemes.
int defaultPort(std::string_view scheme)
{
    if (scheme == "http" || scheme == "ws")
        return 80;
    if (scheme == "https" || scheme == "wss")
        return 443;
    return scheme == "ftp" ? 21 : -1;
}

/// 1 for ".", 2 for "..", in any spelling; otherwise 0.
int dotsIn(std::string_view segment)
{
    int dots = 0;
    for (; !segment.empty() && dots <= 2; ++dots) {
        if (segment.front() == '.')
            segment.remove_prefix(1);
        else if (percent::escapeAt(segment, 0) == '.')
            segment.remove_prefix(3);
        else
            return 0;
    }
    return dots <= 2 ? dots : 0;
}

/// Whether the path surely needs no escaping and has no dot segment, as most do after their leading "../".
bool isPlainPath(std::string_view path)
{
    unsigned followsSlash = 1;
    for (size_t position = 0; position < path.size(); position += block::size) {
        const block::Bytes bytes = block::at(path, position);
        const unsigned plain = block::bitsOf(block::isBetween(bytes | 0x20, 'a', 'z') |
                                             block::isBetween(bytes, '&', ';') | block::isOneOf<'_', '='>(bytes));
        const unsigned slashes = block::bitsOf(bytes == '/') << 1 | followsSlash;
        const unsigned doubtful = ~plain | (slashes & block::bitsOf(bytes == '.'));
        if (doubtful & ((1U << std::min(block::size, path.size() - position)) - 1))
            return false;
        followsSlash = slashes >> block::size;
    }
    return true;
}

/// Removes the separator and what follows it from the text, and returns the latter.
template <char separator>
std::optional<std::string_view> takeSuffix(std::string_view &text)
{
    const size_t position = block::findOneOf<separator>(text);
    if (position == text.size())
        return std::nullopt;
    const std::string_view suffix = text.substr(position + 1);
    text = text.substr(0, position);
    return suffix;
}

} // namespace

/// Section 4.4 of the Standard. It works on whole components and writes the serialised form as it goes.
class UrlParser
{
public:
    UrlParser(const Url *base, const Url::QueryEncoder &encodeQuery) : m_base(base), m_encodeQuery(encodeQuery) {}

    std::optional<Url> parse(std::string_view input)
    {
        m_out.reserve(input.size() + (m_base ? m_base->m_queryStart : 0) + 1);
        const auto fragment = takeSuffix<'#'>(input);
        const auto query = takeSuffix<'?'>(input);
        if (!parseUpToQuery(input, fragment && !query))
            return std::nullopt;
        if (m_url.m_hostStart == m_url.m_schemeEnd + 1)
            keepPathFromLookingLikeHost();

        m_url.m_queryStart = position();
        if (query)
            appendQuery(*query);
        else if (m_keepsBaseQuery)
            m_out += m_base->query();

        m_url.m_fragmentStart = position();
        if (fragment) {
            m_out += '#';
            percent::appendEncoded(m_out, *fragment, percent::fragmentSet);
        }
        return std::move(m_url);
    }

private:
    uint32_t position() const { return uint32_t(m_out.size()); }
    const ascii::ByteSet &slashes() const { return m_special ? eitherSlash : slash; }
    bool startsWithAuthority(std::string_view text) const { return slashes().skip(text) >= 2; }

    void beginWithScheme(std::string_view scheme)
    {
        m_out = scheme;
        m_url.m_schemeEnd = position();
        m_isFile = scheme == "file";
        m_defaultPort = defaultPort(scheme);
        m_special = m_isFile || m_defaultPort >= 0;
        m_out += ':';
    }

    bool parseUpToQuery(std::string_view input, bool onlyFragmentFollows)
    {
        const size_t schemeEnd = block::findOneOf<':'>(input);
        if (schemeEnd < input.size() && schemeBytes.skip(input) == schemeEnd && ascii::letters.has(input.front())) {
            beginWithScheme(ascii::lowered(input.substr(0, schemeEnd)));
            input.remove_prefix(schemeEnd + 1);
            const bool isRelative = m_special && m_base && m_base->scheme() == m_url.scheme();
            return isRelative ? parseRelative(input) : parseAbsolute(input);
        }
        if (!m_base)
            return false;
        const bool baseIsOpaque = m_base->m_href[m_base->m_schemeEnd + 1] != '/';
        if (baseIsOpaque && !(input.empty() && onlyFragmentFollows))
            return false;
        beginWithScheme(m_base->scheme());
        return parseRelative(input);
    }

    bool parseAbsolute(std::string_view input)
    {
        if (startsWithAuthority(input) || (m_special && !m_isFile))
            return parseAuthorityAndPath(input);
        if (m_isFile)
            m_out += "//";
        m_url.m_hostStart = m_url.m_hostEnd = m_url.m_pathStart = position();
        if (m_isFile || input.starts_with('/'))
            appendPath(input);
        else
            percent::appendEncoded(m_out, input, percent::controlSet);
        return true;
    }

    bool parseRelative(std::string_view input)
    {
        if (startsWithAuthority(input))
            return parseAuthorityAndPath(input);
        m_out += m_base->origin().substr(m_out.size());
        m_url.m_hostStart = m_base->m_hostStart;
        m_url.m_hostEnd = m_base->m_hostEnd;
        m_url.m_pathStart = m_base->m_pathStart;
        if (input.empty()) {
            m_out += m_base->path();
            m_keepsBaseQuery = true;
            return true;
        }
        if (!slashes().has(input.front())) {
            m_out += m_base->path();
            dropLastSegment();
        }
        appendPath(input);
        return true;
    }

    bool parseAuthorityAndPath(std::string_view input)
    {
        input.remove_prefix(m_special && !m_isFile ? slashes().skip(input) : 2);
        std::string_view authority = input.substr(0, slashes().find(input));
        const std::string_view path = input.substr(authority.size());
        m_out += "//";
        if (const size_t at = authority.rfind('@'); at != npos) {
            appendCredentials(authority.substr(0, at));
            authority.remove_prefix(at + 1);
            if (m_isFile || authority.empty())
                return false;
        }
        const size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
        m_url.m_hostStart = position();
        if (colon == 0 || !appendHost(authority.substr(0, colon)))
            return false;
        m_url.m_hostEnd = position();
        if (colon != npos && (m_isFile || !appendPort(authority.substr(colon + 1))))
            return false;
        m_url.m_pathStart = position();
        if (m_special || !path.empty())
            appendPath(path);
        return true;
    }

    void appendCredentials(std::string_view credentials)
    {
        const uint32_t start = position();
        percent::appendEncoded(m_out, ascii::takeUntil(credentials, ':'), percent::userinfoSet);
        if (!credentials.empty()) {
            m_out += ':';
            percent::appendEncoded(m_out, credentials, percent::userinfoSet);
        }
        if (position() > start)
            m_out += '@';
    }

    bool appendHost(std::string_view input)
    {
        if (!m_special && !input.starts_with('[')) {
            percent::appendEncoded(m_out, input, percent::controlSet);
            return !forbiddenInOpaqueHost.occursIn(input);
        }
        if (m_isFile && input.empty())
            return true;
        const auto host = parseHost(input);
        if (host && !(m_isFile && *host == "localhost"))
            m_out += *host;
        return host.has_value();
    }

    bool appendPort(std::string_view input)
    {
        if (input.empty())
            return true;
        uint16_t port = 0;
        const auto [end, error] = std::from_chars(input.data(), input.data() + input.size(), port);
        if (error != std::errc() || end != input.data() + input.size())
            return false;
        if (port != m_defaultPort)
            (m_out += ':') += input.substr(std::min(input.find_first_not_of('0'), input.size() - 1));
        return true;
    }

    void dropLastSegment()
    {
        const size_t last = m_out.rfind('/');
        if (last != npos && last >= m_url.m_pathStart)
            m_out.resize(last);
    }

    void appendPath(std::string_view path)
    {
        if (!path.empty() && slashes().has(path.front()))
            path.remove_prefix(1);
        for (; path.starts_with("../"); path.remove_prefix(3))
            dropLastSegment();
        if (isPlainPath(path)) {
            (m_out += '/') += path;
            return;
        }
        while (true) {
            const std::string_view segment = path.substr(0, slashes().find(path));
            const bool isLast = segment.size() == path.size();
            const int dots = dotsIn(segment);
            if (dots == 2)
                dropLastSegment();
            if (dots == 0 || isLast)
                m_out += '/';
            if (dots == 0)
                percent::appendEncoded(m_out, segment, percent::pathSet);
            if (isLast)
                return;
            path.remove_prefix(segment.size() + 1);
        }
    }

    void keepPathFromLookingLikeHost()
    {
        const std::string_view guard = m_out.compare(m_url.m_pathStart, 2, "//") == 0 ? "/." : "";
        m_out.replace(m_url.m_hostEnd, m_url.m_pathStart - m_url.m_hostEnd, guard);
        m_url.m_pathStart = m_url.m_hostEnd + uint32_t(guard.size());
    }

    void appendQuery(std::string_view query)
    {
        m_out += '?';
        if (m_special && m_encodeQuery && !std::ranges::all_of(query, ascii::isAscii))
            percent::appendEncoded(m_out, m_encodeQuery(query), percent::specialQuerySet);
        else
            percent::appendEncoded(m_out, query, m_special ? percent::specialQuerySet : percent::querySet);
    }

    const Url *m_base;
    const Url::QueryEncoder &m_encodeQuery;
    Url m_url;
    std::string &m_out = m_url.m_href;
    int m_defaultPort = -1;
    bool m_special = false;
    bool m_isFile = false;
    bool m_keepsBaseQuery = false;
};

std::optional<Url> Url::parse(std::string_view input, const Url *base, const QueryEncoder &encodeQuery)
{
    input = ascii::trimmed(input, padding);
    if (block::findOneOf<'\t', '\n', '\r'>(input) == input.size())
        return UrlParser(base, encodeQuery).parse(input);
    std::string joined(input);
    std::erase_if(joined, [](char byte) { return ignoredInside.has(byte); });
    return UrlParser(base, encodeQuery).parse(joined);
}

std::string Url::locator() const &
{
    return Url(*this).locator();
}

std::string Url::locator() &&
{
    m_href.resize(m_fragmentStart);
    if (hasCredentials())
        m_href.erase(m_schemeEnd + 3, m_hostStart - m_schemeEnd - 3);
    return std::move(m_href);
}

std::string Url::folder() const
{
    const size_t nameStart = path().rfind('/') + 1;
    if (nameStart < path().size() && path().find('.', nameStart) == npos)
        return std::string(path()) + '/';
    return std::string(path().substr(0, nameStart));
}

std::string_view Url::site() const
{
    return host().empty() && scheme() == "file" ? localSite : siteName(host());
}

} // namespace cw
