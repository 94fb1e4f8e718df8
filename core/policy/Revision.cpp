#include "policy/Revision.h"

#include "base/Hash.h"
#include "base/Tr.h"
#include "profile/HostRulesJson.h"
#include "profile/OptionTable.h"

#include <QJsonDocument>
#include <QStringList>

#include <ranges>

namespace cw {

namespace {

bool differIn(const Profile &before, const Profile &after, Lines HostRules::*patterns)
{
    const auto patternsOf = [patterns](const Profile &profile) {
        std::map<std::string, Lines> byHost;
        for (const auto &[host, rules] : profile.hosts) {
            if (!(rules.*patterns).empty())
                byHost.emplace(host, rules.*patterns);
        }
        return byHost;
    };
    return patternsOf(before) != patternsOf(after);
}

/// Without what only filters URLs or sets the pace.
HostRuleMap waysOfLoading(HostRuleMap hosts)
{
    for (auto &[host, rules] : hosts) {
        rules.doNotFollow = rules.doNotIndex = {};
        rules.delayMs = rules.requestsPerHost = std::nullopt;
    }
    std::erase_if(hosts, [](const auto &entry) { return entry.second == HostRules(); });
    return hosts;
}

Lines linesOf(const Option &option, const Profile &profile)
{
    if (const auto *list = std::get_if<LinesField>(&option.field))
        return profile.*list->member;
    Lines lines;
    for (const auto &host : profile.hosts)
        lines.push_back(QJsonDocument(toJson(HostRuleMap{host})).toJson(QJsonDocument::Compact).toStdString());
    return lines;
}

QString linesOnlyIn(const Lines &lines, const Lines &others)
{
    constexpr int mostShown = 5;
    const auto known = std::ranges::to<StringSet>(others);
    QStringList shown;
    int count = 0;
    for (const std::string &line : lines) {
        if (!line.empty() && !known.contains(line) && ++count <= mostShown)
            shown << toQString(line);
    }
    return count > mostShown ? Tr::tr("%1 and %2 more").arg(shown.join("  "), QString::number(count - mostShown))
                             : shown.join("  ");
}

} // namespace

Revision Revision::between(const Profile &before, const Profile &after)
{
    Revision revision;
    for (const Option &option : allOptions()) {
        if (option.isEqual(before, after) || std::string_view(option.name) == "maxPages")
            continue;
        switch (option.group) {
        case OptionGroup::Start: revision.routes = true; [[fallthrough]];
        case OptionGroup::Links: revision.links = true; [[fallthrough]];
        case OptionGroup::Reuse:
        case OptionGroup::Filters: revision.urls = true; break;
        case OptionGroup::Text: revision.links = true; [[fallthrough]];
        case OptionGroup::Indexing: revision.urls = revision.documents = true; break;
        case OptionGroup::Hosts:
            if (std::holds_alternative<HostsField>(option.field)) {
                revision.urls |= differIn(before, after, &HostRules::doNotFollow);
                revision.documents |= differIn(before, after, &HostRules::doNotIndex);
                if (waysOfLoading(before.hosts) == waysOfLoading(after.hosts))
                    break;
            }
            [[fallthrough]];
        case OptionGroup::Loading: revision.urls = revision.routes = true; break;
        case OptionGroup::Speed:
        case OptionGroup::Finish:
        case OptionGroup::Upkeep: break;
        }
    }
    return revision;
}

QString describeDifference(const Profile &before, const Profile &after)
{
    QStringList parts;
    for (const Option &option : allOptions()) {
        if (option.isEqual(before, after))
            continue;
        if (!std::holds_alternative<LinesField>(option.field) && !std::holds_alternative<HostsField>(option.field)) {
            parts << Tr::tr("%1: from %2 to %3").arg(option.name, option.text(before), option.text(after));
            continue;
        }
        const Lines oldLines = linesOf(option, before);
        const Lines newLines = linesOf(option, after);
        if (const QString added = linesOnlyIn(newLines, oldLines); !added.isEmpty())
            parts << Tr::tr("%1: added %2").arg(option.name, added);
        if (const QString removed = linesOnlyIn(oldLines, newLines); !removed.isEmpty())
            parts << Tr::tr("%1: removed %2").arg(option.name, removed);
    }
    return parts.isEmpty() ? Tr::tr("Rearranged lines") : parts.join("; ");
}

} // namespace cw
