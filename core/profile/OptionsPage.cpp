#include "profile/OptionsPage.h"

#include "base/Language.h"
#include "base/Overloaded.h"
#include "profile/OptionTable.h"
#include "profile/Settings.h"

namespace cw {

namespace {

constexpr const char *introduction = R"(# Options

<!-- Generated from the option table: crawlwright-cli options > docs/options.md -->

An option has one name in the profile file and in `--set`; those that YaCy has keep its names. Switches take `on`/`off`,
`true`/`false` or `1`/`0`. [Patterns and queries](patterns.md) have a page of their own.
)";

QString valuesOf(const Option &option)
{
    return std::visit(
        Overloaded{
            [](const BoolField &) { return QString("switch"); },
            [](const TextField &) { return QString("text"); },
            [](const HostsField &) { return QString("JSON object"); },
            [](const LinesField &field) { return QStringList{"lines", "patterns", "comma list"}[int(field.kind)]; },
            [](const ChoiceField &field) {
                QStringList names;
                for (const Choice &choice : field.choices)
                    names << '`' + QString(choice.name) + '`';
                return names.join(", ");
            },
            [](const auto &field) { return QString("%1 to %2").arg(field.minimum).arg(field.maximum); },
        },
        option.field);
}

} // namespace

QString optionsPage()
{
    // It is a page of the manual.
    const LanguageScope english(QLocale::English);
    QString page = introduction;
    std::optional<OptionGroup> group;
    for (const Option &option : allOptions()) {
        if (std::exchange(group, option.group) != option.group)
            page += "\n## " + titleOf(option.group) +
                    "\n\n| Option | Values | Default | Meaning |\n| --- | --- | --- | --- |\n";
        const QString initial = option.text(Profile()).replace('\n', ", ");
        page += QString("| `%1` | %2 | %3 | **%4.** %5 |\n")
                    .arg(option.name, valuesOf(option), initial.isEmpty() ? "none" : '`' + initial + '`',
                         QString(option.label).remove('&'), QString(option.help).replace('*', "\\*"));
    }
    page += "\n## Presets\n\nA preset sets only its own options, so several can be combined.\n\n| Preset | Sets |\n| "
            "--- | --- |\n";
    for (const Preset &preset : allPresets())
        page += QString("| `%1` | `%2` |\n").arg(preset.name, QString(preset.settings).replace(' ', "`, `"));
    return page;
}

} // namespace cw
