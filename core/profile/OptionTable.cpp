#include "profile/OptionTable.h"

#include "base/Tr.h"
#include "profile/OptionRows.h"

namespace cw {

std::span<const Option> allOptions()
{
    static const std::vector<Option> options = [] {
        std::vector<Option> all;
        for (const std::span<const Option> part :
             {rows::choosingUrls(), rows::loading(), rows::indexing(), rows::upkeep()})
            all.append_range(part);
        return all;
    }();
    return options;
}

const Option *oppositeOf(const Option &option)
{
    const QString name = option.name;
    const auto withoutNot = [](QString text) { return text.replace("mustnot", "must", Qt::CaseInsensitive).toLower(); };
    for (const Option &other : allOptions()) {
        if (&other != &option && withoutNot(other.name) == withoutNot(name))
            return &other;
    }
    return nullptr;
}

QString titleOf(OptionGroup group)
{
    switch (group) {
    case OptionGroup::Start: return Tr::tr("Start points and limits");
    case OptionGroup::Links: return Tr::tr("Finding links");
    case OptionGroup::Filters: return Tr::tr("Which URLs are loaded");
    case OptionGroup::Hosts: return Tr::tr("Hosts");
    case OptionGroup::Reuse: return Tr::tr("Known pages and the cache");
    case OptionGroup::Speed: return Tr::tr("Speed");
    case OptionGroup::Loading: return Tr::tr("Loading");
    case OptionGroup::Text: return Tr::tr("Reading a page");
    case OptionGroup::Indexing: return Tr::tr("What is indexed");
    case OptionGroup::Finish: return Tr::tr("Clean-up, notes and pins");
    case OptionGroup::Upkeep: break;
    }
    return Tr::tr("Schedule and Solr");
}

} // namespace cw
