#include "policy/Scope.h"

#include "url/Host.h"
#include "url/Percent.h"

namespace cw {

namespace {

/// A server would read "..%2F" as a way up.
bool hidesSeparator(std::string_view path)
{
    const std::string decoded = percent::decoded(path);
    return std::ranges::count(decoded, '/') != std::ranges::count(path, '/') || decoded.contains("..\\") ||
           decoded.contains('\0');
}

} // namespace

std::string Scope::siteKey(const Url &url) const
{
    if (url.isFileTree())
        return std::string(url.origin());
    if (m_range == Range::Host)
        return std::string(url.hostAndPort());
    return m_range == Range::Subdomains ? registrableDomain(url.host()) : std::string(siteName(url.host()));
}

bool Scope::addStart(const Url &start)
{
    if (m_range == Range::Wide && !start.isFileTree())
        return false;
    return m_keys.insert(siteKey(start) + (m_range == Range::Subpath || start.isFileTree() ? start.folder() : ""))
        .second;
}

bool Scope::contains(const Url &url) const
{
    if (url.isFileTree() ? hidesSeparator(url.path()) : m_range == Range::Wide)
        return !url.isFileTree();
    std::string key = siteKey(url);
    if (m_range != Range::Subpath && !url.isFileTree())
        return m_keys.contains(key);
    key.append(url.path()).append(1, '/');
    for (size_t slash = key.find('/'); slash != std::string::npos; slash = key.find('/', slash + 1)) {
        if (m_keys.contains(std::string_view(key).substr(0, slash + 1)))
            return true;
    }
    return false;
}

} // namespace cw
