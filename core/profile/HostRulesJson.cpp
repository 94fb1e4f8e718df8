#include "profile/HostRulesJson.h"

#include "base/Hash.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/PatternSet.h"
#include "profile/Validation.h"
#include "url/Host.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cw {

namespace {

constexpr std::pair<const char *, Lines HostRules::*> patternRules[] = {
    {"doNotFollow", &HostRules::doNotFollow},
    {"doNotIndex", &HostRules::doNotIndex},
    {"loggedOutPattern", &HostRules::loggedOutPattern}};
constexpr std::pair<const char *, std::string HostRules::*> textRules[] = {
    {"user", &HostRules::user}, {"passwordEnv", &HostRules::passwordEnv}, {"cookieFile", &HostRules::cookieFile}};
constexpr std::pair<const char *, std::optional<int64_t> HostRules::*> speedRules[] = {
    {"delayMs", &HostRules::delayMs}, {"MaxSameHostInQueue", &HostRules::requestsPerHost}};

constexpr std::pair<const char *, bool HostRules::*> switchRules[] = {
    {"negotiate", &HostRules::negotiates}, {"allowPlaintextFtp", &HostRules::allowsPlaintextFtp}};

/// The rules that are neither patterns nor speeds.
Status readOtherRule(HostRules &rules, const QString &key, const QJsonValue &value)
{
    const auto is = [&key](const char *name) { return key.compare(name, Qt::CaseInsensitive) == 0; };
    for (const auto &[name, member] : textRules) {
        if (!is(name))
            continue;
        rules.*member = value.toString().trimmed().toStdString();
        return value.isString() ? Status() : Error{Tr::tr("%1 takes a string.").arg(name)};
    }
    if (is("headers")) {
        QStringList lines = value.isObject() ? QStringList() : value.toVariant().toStringList();
        for (const QString &name : value.toObject().keys())
            lines << name + ": " + value[name].toVariant().toString();
        rules.headers = splitLines(lines.join('\n'));
        return {};
    }
    for (const auto &[name, member] : switchRules) {
        if (!is(name))
            continue;
        rules.*member = value.toBool();
        return value.isBool() ? Status() : Error{Tr::tr("%1 takes true or false.").arg(name)};
    }
    if (is("renderer")) {
        Profile scratch;
        Status set = (*findOption("renderer"))->setFromText(scratch, value.toString());
        rules.renderer = scratch.renderer;
        return set;
    }
    if (is("password"))
        return Error{Tr::tr("Profiles never store a password. Name a variable in passwordEnv, or use the keychain.")};
    return Error{Tr::tr("\"%1\" is not one of doNotFollow, doNotIndex, delayMs, MaxSameHostInQueue, renderer, user, "
                        "passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile and loggedOutPattern.")
                     .arg(key)};
}

Status checkLogin(const HostRules &rules)
{
    if (Status valid = checkVariableName(rules.passwordEnv); !valid)
        return valid;
    if (!checkOneLine(rules.user) || rules.user.contains(':'))
        return Error{Tr::tr("A user name is one line without a colon.")};
    if (!rules.passwordEnv.empty() && !needsPassword(rules))
        return Error{Tr::tr("A password needs a user, or a header that refers to ${password}.")};
    for (const std::string_view header : entriesOf(rules.headers)) {
        if (Status valid = checkHeaderLine(header); !valid)
            return valid;
    }
    return {};
}

Status readRule(HostRules &rules, const QString &key, const QJsonValue &value)
{
    for (const auto &[name, member] : patternRules) {
        if (key.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        if (!value.isBool() && !value.isString() && !value.isArray())
            return Error{Tr::tr("%1 takes patterns, or true for all URLs.").arg(name)};
        rules.*member =
            splitLines(value.isBool() ? (value.toBool() ? ".*" : "") : value.toVariant().toStringList().join('\n'));
        return {};
    }
    for (const auto &[name, member] : speedRules) {
        if (key.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        // The profile's option of the same name knows the limits.
        const Option &option = **findOption(name);
        Profile scratch;
        Status set = option.setFromText(scratch, value.toVariant().toString());
        rules.*member = scratch.*std::get<IntegerField>(option.field).member;
        return set;
    }
    return readOtherRule(rules, key, value);
}

} // namespace

QJsonObject toJson(const HostRuleMap &hosts)
{
    QJsonObject json;
    for (const auto &[host, rules] : hosts) {
        QJsonObject entry;
        for (const auto &[name, member] : patternRules) {
            if (!(rules.*member).empty())
                entry.insert(name, QJsonArray::fromStringList(joinLines(rules.*member).split('\n')));
        }
        for (const auto &[name, member] : speedRules) {
            if (const auto &value = rules.*member)
                entry.insert(name, qint64(*value));
        }
        for (const auto &[name, member] : textRules) {
            if (!(rules.*member).empty())
                entry.insert(name, toQString(rules.*member));
        }
        if (!rules.headers.empty())
            entry.insert("headers", QJsonArray::fromStringList(joinLines(rules.headers).split('\n')));
        for (const auto &[name, member] : switchRules) {
            if (rules.*member)
                entry.insert(name, true);
        }
        if (rules.renderer)
            entry.insert("renderer", (*findOption("renderer"))->text({.renderer = *rules.renderer}));
        json.insert(toQString(host), entry);
    }
    return json;
}

Result<HostRuleMap> hostRulesFromJson(const QString &text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    const Error malformed{Tr::tr("Expected JSON such as %1.").arg(R"({"example.org": {"delayMs": 1000}})")};
    if (!text.isEmpty() && !document.isObject())
        return malformed;
    HostRuleMap hosts;
    const QJsonObject json = document.object();
    for (const QString &host : json.keys()) {
        if (!json[host].isObject())
            return malformed;
        HostRules &rules = hosts[host.toStdString()];
        const QJsonObject entry = json[host].toObject();
        for (const QString &key : entry.keys()) {
            if (const Status read = readRule(rules, key, entry[key]); !read)
                return Error{Tr::tr("%1: %2").arg(host, read.error().message)};
        }
    }
    return hosts;
}

Status checkHostRules(const HostRuleMap &hosts)
{
    StringSet sites;
    for (const auto &[host, rules] : hosts) {
        const auto name = parseHost(host);
        if (!name || name->contains('*'))
            return Error{
                Tr::tr("\"%1\" is not a host name. Leave out the scheme, port and path.").arg(toQString(host))};
        if (!sites.emplace(siteName(*name)).second)
            return Error{Tr::tr("%1 has two sets of rules; a name with www is the same host.").arg(toQString(host))};
        if (const Status valid = checkLogin(rules); !valid)
            return Error{Tr::tr("%1: %2").arg(toQString(host), valid.error().message)};
        for (const auto &[rule, member] : patternRules) {
            if (const Status valid = checkPatterns(rules.*member); !valid)
                return Error{Tr::tr("%1, %2: %3").arg(toQString(host), rule, valid.error().message)};
        }
    }
    return {};
}

} // namespace cw
