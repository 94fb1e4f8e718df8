#include "store/Structure.h"

#include "base/Ascii.h"
#include "base/Hash.h"
#include "base/Tr.h"
#include "url/Host.h"
#include "url/IpAddress.h"
#include "url/Location.h"
#include "url/Percent.h"

#include <map>
#include <numeric>

namespace cw {

namespace {

constexpr int deepestFolder = 8;

/// A host, a domain, a network or a folder. The first holds all others, and a parent comes before its children.
struct Group {
    std::string name;
    size_t parent = 0;
    bool isHost = false;
    decltype(Structure::Node::counts) counts{};
};

struct Member {
    UrlId url;
    UrlId referrer;
    size_t group = 0;
};

struct Groups {
    size_t named(std::string_view name, size_t parent, bool isHost = false)
    {
        const auto [entry, isNew] = byName.try_emplace(std::string(name), all.size());
        if (isNew)
            all.push_back({entry->first, parent, isHost});
        return entry->second;
    }

    size_t ofHost(std::string_view site)
    {
        if (const auto known = byName.find(site); known != byName.end())
            return known->second;
        if (site.starts_with('['))
            return named(site, 0, true);
        if (!IpAddress::parse(site))
            return named(site, named("*." + registrableDomain(site), 0), true);
        size_t network = 0;
        for (size_t dot = site.find('.', site.find('.') + 1); dot != std::string_view::npos;
             dot = site.find('.', dot + 1))
            network = named(std::string(site.substr(0, dot)) + ".*", network);
        return named(site, network, true);
    }

    size_t ofFolder(std::string_view path)
    {
        if (const auto known = byName.find(path.substr(0, path.rfind('/') + 1)); known != byName.end())
            return known->second;
        size_t folder = 0;
        size_t slash = 0;
        for (int depth = 0; depth < deepestFolder && (slash = path.find('/', slash + 1)) != std::string_view::npos;
             ++depth)
            folder = named(path.substr(0, slash + 1), folder);
        return folder;
    }

    std::vector<Group> all{{"/"}};
    StringMap<size_t> byName{{"/", 0}};
};

/// Whether each group is among the largest. A group that only wraps one other is not, unless it is a folder.
std::vector<bool> findLargest(const std::vector<Group> &groups, bool areFolders)
{
    std::vector<int64_t> totals(groups.size());
    std::vector<int> children(groups.size());
    std::vector<size_t> candidates;
    for (size_t group = groups.size() - 1; group > 0; --group) {
        totals[group] += Structure::Node{.counts = groups[group].counts}.urls();
        totals[groups[group].parent] += totals[group];
        ++children[groups[group].parent];
        if (areFolders || children[group] != 1)
            candidates.push_back(group);
    }
    std::vector<bool> isLargest(groups.size());
    isLargest[0] = true;
    const size_t hosts = std::ranges::count(groups, true, &Group::isHost);
    if (!areFolders && hosts <= Structure::mostNodes)
        std::erase_if(candidates, [&](size_t group) { return !groups[group].isHost; });
    std::ranges::sort(candidates, {}, [&](size_t group) { return std::pair(-totals[group], group); });
    candidates.resize(std::min(candidates.size(), Structure::mostNodes));
    for (const size_t group : candidates)
        isLargest[group] = true;
    return isLargest;
}

Structure::Node toNode(const Group &group, const QString &site, int64_t hosts)
{
    const QString name = toQString(group.name);
    if (!site.isEmpty())
        return {name == "/" ? site : toQString(percent::decoded(group.name)).section('/', -2), site + name, false,
                group.counts};
    if (group.isHost)
        return {name, name, true, group.counts};
    if (name == "/")
        return {Tr::tr("Other hosts (%L1)").arg(hosts), {}, false, group.counts};
    return {Tr::tr("%1 (%L2 hosts)").arg(name).arg(hosts), name, false, group.counts};
}

/// Adds the nodes, and for folders their edges. Returns each group's node.
std::vector<size_t> chooseNodes(std::vector<Group> &groups, const QString &site, Structure &structure)
{
    const std::vector<bool> isLargest = findLargest(groups, !site.isEmpty());
    std::vector<int64_t> hosts(groups.size());
    for (size_t index = groups.size() - 1; index > 0; --index) {
        const Group &group = groups[index];
        if (isLargest[index])
            continue;
        hosts[group.parent] += hosts[index] + group.isHost;
        for (size_t outcome = 0; outcome < group.counts.size(); ++outcome)
            groups[group.parent].counts.at(outcome) += group.counts.at(outcome);
    }
    std::vector<size_t> nodeOf(groups.size());
    for (size_t index = 0; index < groups.size(); ++index) {
        const size_t parent = nodeOf[groups[index].parent];
        nodeOf[index] = parent;
        if (!isLargest[index] || (site.isEmpty() && !groups[index].isHost && hosts[index] == 0))
            continue;
        nodeOf[index] = structure.nodes.size();
        structure.nodes.push_back(toNode(groups[index], site, hosts[index]));
        if (!site.isEmpty() && index > 0)
            structure.edges.push_back({parent, nodeOf[index], structure.nodes.back().urls()});
    }
    return nodeOf;
}

/// The members are in the order of their URLs.
std::vector<Structure::Edge> findLinks(const std::vector<Member> &members, const std::vector<size_t> &nodeOf)
{
    std::map<std::pair<size_t, size_t>, int64_t> counts;
    for (const Member &member : members) {
        const auto referrer = std::ranges::lower_bound(members, member.referrer, {}, &Member::url);
        if (referrer != members.end() && referrer->url == member.referrer &&
            nodeOf[referrer->group] != nodeOf[member.group])
            ++counts[{nodeOf[referrer->group], nodeOf[member.group]}];
    }
    std::vector<Structure::Edge> edges;
    edges.reserve(counts.size());
    for (const auto &[ends, urls] : counts)
        edges.push_back({ends.first, ends.second, urls});
    // Where everything links to everything, only the two strongest ways into each node say something.
    std::ranges::stable_sort(edges, std::greater(), &Structure::Edge::urls);
    std::map<size_t, int> waysIn;
    std::erase_if(edges, [&waysIn](const Structure::Edge &edge) { return ++waysIn[edge.to] > 2; });
    return edges;
}

} // namespace

int64_t Structure::Node::urls() const
{
    return std::accumulate(counts.begin(), counts.end(), int64_t(0));
}

Structure readStructure(Database &database, CrawlId crawl, const QString &site, const std::stop_token &stopToken)
{
    const std::string wantedSite = site.toStdString();
    Groups groups;
    std::vector<Member> members;
    Statement rows = database.run("SELECT url, referrer, outcome, text FROM visit CROSS JOIN url ON url.id = visit.url "
                                  "WHERE crawl = ? ORDER BY url",
                                  crawl);
    while (rows.next() && !stopToken.stop_requested()) {
        Member member{rows.number<UrlId>(), rows.number<UrlId>()};
        const auto outcome = rows.number<Outcome>();
        const std::string text = rows.bytes();
        const Location location = Location::of(text);
        if (location.site.empty() || (!site.isEmpty() && location.site != wantedSite))
            continue;
        member.group = site.isEmpty() ? groups.ofHost(location.site) : groups.ofFolder(location.path);
        ++groups.all[member.group].counts.at(size_t(outcome));
        members.push_back(member);
    }
    if (members.empty())
        return {};

    Structure structure;
    const std::vector<size_t> nodeOf = chooseNodes(groups.all, site, structure);
    if (site.isEmpty())
        structure.edges = findLinks(members, nodeOf);
    return structure;
}

} // namespace cw
