#pragma once

#include <string>
#include <string_view>

namespace cw {

/// The site name and the path of a stored URL, found without parsing it. Both are empty unless it has a host.
struct Location {
    std::string_view site;
    std::string_view path;

    static Location of(std::string_view href);
};

/// Some hosts, or a folder of them: "example.org", "*.example.org", "192.0.2.*" or "example.org/docs/".
class Area
{
public:
    /// Also takes a whole URL, and ignores its scheme and port.
    explicit Area(std::string_view typed);

    bool contains(const Location &location) const;

private:
    std::string m_site;
    std::string m_path;
};

} // namespace cw
