#pragma once

#include "base/Hash.h"
#include "url/Url.h"

#include <deque>
#include <vector>

namespace cw {

/// The place of a URL in a UrlTable.
using Node = uint32_t;
inline constexpr Node noNode = UINT32_MAX;

/// Gives URLs consecutive numbers.
class UrlTable
{
public:
    size_t size() const { return m_urls.size(); }
    const Url &operator[](Node node) const { return m_urls[node]; }

    Node find(std::string_view href) const { return m_slots[slotOf(href)]; }
    /// noNode if the text is no URL.
    Node intern(std::string_view href);

private:
    size_t slotOf(std::string_view href) const;

    /// References to them stay valid.
    std::deque<Url> m_urls;
    std::vector<Node> m_slots = std::vector<Node>(64, noNode);
};

} // namespace cw
