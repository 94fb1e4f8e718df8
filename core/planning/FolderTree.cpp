#include "planning/FolderTree.h"

#include "profile/PatternAdvice.h"

#include <algorithm>

namespace cw {

namespace {

std::string areaOf(const Location &location)
{
    constexpr int deepest = 12;
    if (location.site.empty() || location.path.empty())
        return {};
    size_t end = 0;
    for (int depth = 0; depth < deepest && location.path.find('/', end + 1) != std::string_view::npos; ++depth)
        end = location.path.find('/', end + 1);
    return std::string(location.site).append(location.path.substr(0, end + 1));
}

std::string_view parentOf(std::string_view area)
{
    return area.substr(0, area.rfind('/', area.size() - 2) + 1);
}

} // namespace

std::string_view FolderTree::Folder::name() const
{
    const std::string_view whole = area;
    return parent == 0 ? whole.substr(0, whole.size() - 1) : whole.substr(parentOf(whole).size());
}

uint32_t FolderTree::add(const Location &location)
{
    return addArea(areaOf(location));
}

uint32_t FolderTree::addArea(std::string_view area)
{
    if (area.empty())
        return 0;
    if (const auto known = m_byArea.find(area); known != m_byArea.end())
        return known->second;
    const uint32_t parent = addArea(parentOf(area));
    const auto folder = uint32_t(m_folders.size());
    m_folders.push_back({std::string(area), parent});
    m_folders[parent].children.push_back(folder);
    m_byArea.emplace(area, folder);
    return folder;
}

uint32_t FolderTree::nearest(const Location &location) const
{
    const std::string whole = areaOf(location);
    for (std::string_view area = whole; !area.empty(); area = parentOf(area)) {
        if (const auto known = m_byArea.find(area); known != m_byArea.end())
            return known->second;
    }
    return 0;
}

void FolderTree::sortBy(const std::vector<int64_t> &weights)
{
    for (Folder &folder : m_folders) {
        std::ranges::stable_sort(folder.children, std::greater(),
                                 [&weights](uint32_t child) { return weights[child]; });
        for (uint32_t row = 0; const uint32_t child : folder.children)
            m_folders[child].row = row++;
    }
}

bool FolderTree::contains(uint32_t outer, uint32_t inner) const
{
    while (inner > outer)
        inner = m_folders[inner].parent;
    return inner == outer;
}

std::string patternForArea(std::string_view area)
{
    const size_t slash = area.find('/');
    // A folder is also linked without its final slash.
    return R"(https?://(www\.)?)" + escapePattern(area.substr(0, slash)) + R"((:\d+)?)" +
           escapePattern(area.substr(slash, area.size() - slash - 1)) + "([/?].*)?";
}

} // namespace cw
