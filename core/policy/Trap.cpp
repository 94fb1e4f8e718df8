#include "policy/Trap.h"

#include "base/Tr.h"

namespace cw {

namespace {

constexpr struct {
    const char *name;
    const char *label;
} kinds[] = {
    {"none", ""},
    {"series", QT_TRANSLATE_NOOP("Crawlwright", "Endless series")},
    {"calendar", QT_TRANSLATE_NOOP("Crawlwright", "Calendar")},
    {"session", QT_TRANSLATE_NOOP("Crawlwright", "Session ids")},
    {"filters", QT_TRANSLATE_NOOP("Crawlwright", "Filter combinations")},
    {"repeating-path", QT_TRANSLATE_NOOP("Crawlwright", "Repeating path")},
};

} // namespace

void Trap::addRuleTo(Profile &profile) const
{
    profile.mustNotMatch.push_back(pattern);
    if (!parameter.empty())
        profile.strippedParameters.push_back(parameter);
}

QString Trap::describeRule() const
{
    return parameter.empty() ? Tr::tr("Never load URLs that match %1").arg(toQString(pattern))
                             : Tr::tr("Strip the parameter %1, and never load URLs that match %2")
                                   .arg(toQString(parameter), toQString(pattern));
}

const char *nameOf(TrapKind kind)
{
    return kinds[size_t(kind)].name;
}

QString labelOf(TrapKind kind)
{
    return Tr::tr(kinds[size_t(kind)].label);
}

} // namespace cw
