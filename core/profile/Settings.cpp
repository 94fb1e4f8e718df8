#include "profile/Settings.h"

#include "base/Tr.h"
#include "profile/OptionTable.h"
#include "profile/Validation.h"

#include <map>

namespace cw {

namespace {

constexpr Preset presets[] = {
    {"whole-site", QT_TRANSLATE_NOOP("Crawlwright", "Whole site"), "range=domain crawlingDepth=1000"},
    {"section", QT_TRANSLATE_NOOP("Crawlwright", "One section of a site"), "range=subpath"},
    {"single-page", QT_TRANSLATE_NOOP("Crawlwright", "Only the start pages"), "crawlingDepth=0"},
    {"sitemap", QT_TRANSLATE_NOOP("Crawlwright", "The pages in the sitemap"), "crawlingMode=sitemap"},
    {"wide-survey", QT_TRANSLATE_NOOP("Crawlwright", "Wide survey"),
     "range=wide crawlingDepth=3 crawlingDomMaxCheck=on crawlingDomMaxPages=20"},
    {"own-site", QT_TRANSLATE_NOOP("Crawlwright", "My own site, at full speed"),
     "delayMs=0 latencyFactor=0 MaxSameHostInQueue=16"},
    {"gentle", QT_TRANSLATE_NOOP("Crawlwright", "Gentle"), "delayMs=2000 latencyFactor=2"},
    {"link-check", QT_TRANSLATE_NOOP("Crawlwright", "Find broken links"),
     "indexText=off storeHTCache=off obeyHtmlRobotsNofollow=off checkExternalLinks=on checkResources=on"},
    {"documents", QT_TRANSLATE_NOOP("Crawlwright", "Documents, not web pages"),
     "contentTypes=documents indexMediaTypeMustNotMatch=.*html.*"},
    {"new-pages-only", QT_TRANSLATE_NOOP("Crawlwright", "New pages only"), "recrawl=nodoubles"},
    {"offline-replay", QT_TRANSLATE_NOOP("Crawlwright", "Replay from stored copies"), "cachePolicy=cacheonly"},
};

/// YaCy's crawlingPerformance is no option of its own: it picks values for two others.
Status applyPerformance(Profile &profile, const QString &level)
{
    if (level == "custom")
        return {};
    if (level != "minimum" && level != "maximum")
        return Error::badInput(
            Tr::tr("crawlingPerformance: \"%1\" is not one of minimum, maximum and custom.").arg(level));
    profile.pagesPerMinute = level == "minimum" ? 10 : 0;
    profile.connections = level == "minimum" ? 1 : 1000;
    return {};
}

} // namespace

Status applySettings(Profile &profile, const QStringList &settings)
{
    Profile changed = profile;
    std::map<const Option *, QStringList> values;
    for (const QString &setting : settings) {
        const qsizetype equals = setting.indexOf('=');
        if (equals < 0)
            return Error::badInput(Tr::tr("\"%1\" is not of the form NAME=VALUE.").arg(setting));
        const QString name = setting.left(equals).trimmed();
        const QString value = setting.mid(equals + 1);
        if (name.compare("crawlingPerformance", Qt::CaseInsensitive) == 0) {
            if (Status applied = applyPerformance(changed, value.trimmed().toLower()); !applied)
                return applied;
            continue;
        }
        const Result<const Option *> option = findOption(name);
        if (!option)
            return option.error();
        QStringList &lines = values[*option];
        if (!std::holds_alternative<LinesField>((*option)->field))
            lines.clear();
        if (const auto member = (*option)->familyMember(name); !member)
            lines << value;
        else if (!value.trimmed().isEmpty())
            lines << *member + '=' + value;
    }
    for (const auto &[option, lines] : values) {
        if (Status status = option->setFromText(changed, lines.join('\n')); !status)
            return status;
    }
    profile = std::move(changed);
    return {};
}

QStringList changedSettings(const Profile &profile, const Profile &base)
{
    QStringList settings;
    for (const Option &option : allOptions()) {
        if (option.isEqual(profile, base))
            continue;
        const auto members = option.familyValues(profile);
        for (const auto &[name, value] : members)
            settings << name + '=' + value;
        if (!members.empty())
            continue;
        const QString text = option.text(profile);
        for (const QString &line :
             std::holds_alternative<LinesField>(option.field) ? text.split('\n') : QStringList{text})
            settings << option.name + ('=' + line);
    }
    return settings;
}

std::span<const Preset> allPresets()
{
    return presets;
}

const Preset *findPreset(const QString &name)
{
    const auto *found = std::ranges::find_if(
        presets, [&name](const Preset &preset) { return name.compare(preset.name, Qt::CaseInsensitive) == 0; });
    return found == std::end(presets) ? nullptr : found;
}

} // namespace cw
