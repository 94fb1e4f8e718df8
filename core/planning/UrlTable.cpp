#include "planning/UrlTable.h"

namespace cw {

size_t UrlTable::slotOf(std::string_view href) const
{
    const size_t mask = m_slots.size() - 1;
    size_t slot = hash64(href) & mask;
    while (m_slots[slot] != noNode && m_urls[m_slots[slot]].href() != href)
        slot = (slot + 1) & mask;
    return slot;
}

Node UrlTable::intern(std::string_view href)
{
    if (const Node known = find(href); known != noNode)
        return known;
    std::optional<Url> url = Url::parse(href);
    if (!url)
        return noNode;
    if (2 * size() >= m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), noNode);
        for (Node node = 0; node < size(); ++node)
            m_slots[slotOf(m_urls[node].href())] = node;
    }
    Node &slot = m_slots[slotOf(url->href())];
    if (slot == noNode) {
        slot = Node(size());
        m_urls.push_back(std::move(*url));
    }
    return slot;
}

} // namespace cw
