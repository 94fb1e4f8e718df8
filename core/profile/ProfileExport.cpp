#include "profile/ProfileExport.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/OptionTable.h"
#include "profile/Settings.h"
#include "profile/YacyImport.h"
#include "profile/YacyParameters.h"

#include <QMap>

namespace cw {

namespace {

QString alternatives(const Lines &lines)
{
    QStringList parts;
    for (const std::string_view entry : entriesOf(lines))
        parts << toQString(entry);
    return parts.size() < 2 ? parts.value(0) : "(?:" + parts.join(")|(?:") + ')';
}

std::optional<QString> yacyValue(const Option &option, const Profile &profile)
{
    const auto *lines = std::get_if<LinesField>(&option.field);
    if (lines && lines->kind == LinesField::Kind::Patterns) {
        const QString pattern = alternatives(profile.*lines->member);
        return pattern.isEmpty() && isMustMatch(option.name) ? ".*" : pattern;
    }
    if (lines && lines->kind == LinesField::Kind::Names)
        return ascii::hasWord(yacy::values, option.name) ? std::optional(option.text(profile).replace('\n', ','))
                                                         : std::nullopt;
    const bool isShared = ascii::hasWord(yacy::onSwitches, option.name) ||
                          ascii::hasWord(yacy::booleans, option.name) || ascii::hasWord(yacy::values, option.name) ||
                          QLatin1StringView(option.name) == "crawlingURL";
    return isShared ? std::optional(option.text(profile)) : std::nullopt;
}

QMap<QString, QString> yacyParameters(const Profile &profile)
{
    QMap<QString, QString> parameters{{"crawlingstart", "1"}};
    for (const Option &option : allOptions()) {
        if (const auto value = yacyValue(option, profile))
            parameters.insert(option.name, *value);
        for (const auto &[name, value] : option.familyValues(profile))
            parameters.insert(name, value);
    }
    parameters["agentName"] = profile.agent == Agent::Googlebot ? "Googlebot" : "YaCy Internet (cautious)";
    if (profile.agent == Agent::Browser)
        parameters["agentName"] = "Random Browser";

    // YaCy has two of our ranges, and lets a pattern widen them. A look-ahead makes both hold.
    const bool isOurRange = profile.range == Range::Host || profile.range == Range::Subdomains;
    if (profile.mode == StartMode::Urls && profile.range != Range::Wide &&
        (isOurRange || parameters["mustmatch"] != ".*")) {
        parameters["range"] = "wide";
        parameters["mustmatch"] =
            "(?=" + alternatives(yacy::rangePatterns(profile)) + ")(?:" + parameters["mustmatch"] + ')';
    } else if (isOurRange) {
        parameters["range"] = "domain";
    }
    return parameters;
}

Profile importedFrom(const QMap<QString, QString> &parameters)
{
    return importYacy({.parameters = {parameters.keyValueBegin(), parameters.keyValueEnd()}}).profile;
}

QString quotedForShell(QString word)
{
    constexpr ascii::ByteSet plain = ascii::alphanumerics.with("=-_./:,@%+");
    const std::string bytes = word.toStdString();
    return plain.skip(bytes) == bytes.size() ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

} // namespace

YacyCall toYacyCall(const Profile &profile)
{
    YacyCall call;
    QMap<QString, QString> parameters = yacyParameters(profile);
    if (parameters["mustmatch"].startsWith("(?="))
        parameters.insert(yacy::ownPrefix + "mustmatch", joinLines(profile.mustMatch));
    if (!profile.name.isEmpty())
        parameters.insert(yacy::ownPrefix + "name", profile.name);
    // One of our parameters can change how the others are read, so this repeats until nothing more differs.
    for (qsizetype before = 0; before != parameters.size();) {
        before = parameters.size();
        const Profile imported = importedFrom(parameters);
        for (const Option &option : allOptions()) {
            if (option.text(imported) != option.text(profile))
                parameters.insert(yacy::ownPrefix + option.name, option.text(profile));
        }
    }
    QStringList ignored;
    for (const Option &option : allOptions()) {
        if (!parameters.contains(option.name) && !option.isFamily() && !option.isDefault(profile))
            ignored << option.name;
    }
    if (!ignored.isEmpty())
        call.caveat = Tr::tr("YaCy does not have these options, and will ignore them: %1.").arg(ignored.join(", "));

    QStringList pairs;
    for (const auto &[name, value] : parameters.asKeyValueRange())
        pairs << name.toUtf8().toPercentEncoding() + '=' + value.toUtf8().toPercentEncoding();
    call.url = "http://localhost:8090/Crawler_p.html?" + pairs.join('&');
    return call;
}

QString toCommandLine(const Profile &profile)
{
    QStringList words{"crawlwright-cli", "crawl"};
    for (const QString &setting : changedSettings(profile))
        words << "--set" << quotedForShell(setting);
    return words.join(' ');
}

} // namespace cw
