#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// That a crawl requests.
inline constexpr size_t longestUrl = 8192;

/// An absolute URL in the serialised form of the WHATWG URL Standard. Always ASCII.
class Url
{
public:
    /// Turns a query from UTF-8 into the character set of the page that holds the link.
    using QueryEncoder = std::function<std::string(std::string_view)>;

    /// Deviates from the Standard only outside the web: file: URLs get no special treatment of drive letters.
    static std::optional<Url> parse(std::string_view input, const Url *base = nullptr,
                                    const QueryEncoder &encodeQuery = {});

    const std::string &href() const { return m_href; }
    std::string_view scheme() const { return part(0, m_schemeEnd); }
    std::string_view host() const { return part(m_hostStart, m_hostEnd); }
    /// Without the port if that is the scheme's default.
    std::string_view hostAndPort() const { return part(m_hostStart, m_pathStart); }
    std::string_view path() const { return part(m_pathStart, m_queryStart); }
    /// With its question mark; empty if there is none.
    std::string_view query() const { return part(m_queryStart, m_fragmentStart); }
    std::string_view pathAndQuery() const { return part(m_pathStart, m_fragmentStart); }
    /// Everything before the path.
    std::string_view origin() const { return part(0, m_pathStart); }

    /// The path up to its last slash, except that a last segment without a dot counts as a folder.
    std::string folder() const;

    bool isHttp() const { return scheme() == "https" || scheme() == "http"; }
    /// ftp, smb and file, whose pages are folders and files.
    bool isFileTree() const { return scheme() == "file" || scheme() == "ftp" || scheme() == "smb"; }
    bool hasCredentials() const { return m_hostStart > m_schemeEnd + 3; }
    /// "user:password", still escaped.
    std::string_view credentials() const { return hasCredentials() ? part(m_schemeEnd + 3, m_hostStart - 1) : ""; }
    /// The siteName() of its host, or localSite.
    std::string_view site() const;

    /// What names the resource: the URL without user, password and fragment.
    std::string locator() const &;
    std::string locator() &&;

private:
    friend class UrlParser;

    std::string_view part(size_t from, size_t to) const { return {m_href.data() + from, to - from}; }

    std::string m_href;
    uint32_t m_schemeEnd = 0;
    uint32_t m_hostStart = 0;
    uint32_t m_hostEnd = 0;
    uint32_t m_pathStart = 0;
    uint32_t m_queryStart = 0;
    uint32_t m_fragmentStart = 0;
};

} // namespace cw
