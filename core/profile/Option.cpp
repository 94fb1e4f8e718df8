#include "profile/Option.h"

#include "base/Ascii.h"
#include "base/Overloaded.h"
#include "base/Tr.h"
#include "profile/HostRulesJson.h"

#include <QJsonDocument>
#include <QLocale>
#include <QStringList>

namespace cw {

namespace {

Status setValue(const BoolField &field, Profile &profile, const QString &text)
{
    const std::string word = text.toStdString();
    const bool isOn = ascii::hasWord("on true 1", word);
    if (!isOn && !ascii::hasWord("off false 0", word))
        return Error{Tr::tr("\"%1\" is neither on nor off.").arg(text)};
    profile.*field.member = isOn;
    return {};
}

Status setValue(const IntegerField &field, Profile &profile, const QString &text)
{
    bool isNumber = false;
    const int64_t value = text.toLongLong(&isNumber);
    if (!isNumber || value < field.minimum || value > field.maximum)
        return Error{
            Tr::tr("\"%3\" is not a whole number from %1 to %2.").arg(field.minimum).arg(field.maximum).arg(text)};
    profile.*field.member = value;
    return {};
}

Status setValue(const RealField &field, Profile &profile, const QString &text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    const bool isInRange = value >= field.minimum && value <= field.maximum;
    if (!isNumber || !isInRange) {
        return Error{Tr::tr("\"%3\" is not a number from %1 to %2, written like 0.5.")
                         .arg(field.minimum)
                         .arg(field.maximum)
                         .arg(text)};
    }
    profile.*field.member = value;
    return {};
}

Status setValue(const ChoiceField &field, Profile &profile, const QString &text)
{
    QStringList names;
    for (const Choice &choice : field.choices) {
        if (text.compare(choice.name, Qt::CaseInsensitive) == 0) {
            field.set(profile, size_t(names.size()));
            return {};
        }
        names << choice.name;
    }
    return Error{Tr::tr("\"%1\" is not one of %2.").arg(text, names.join(", "))};
}

Status setValue(const LinesField &field, Profile &profile, const QString &text)
{
    Lines &lines = profile.*field.member;
    lines = splitLines(field.kind == LinesField::Kind::Names ? QString(text).replace(',', '\n') : text);
    if (field.kind == LinesField::Kind::Names)
        std::erase(lines, "");
    return {};
}

Status setValue(const TextField &field, Profile &profile, const QString &text)
{
    profile.*field.member = text.toStdString();
    return {};
}

Status setValue(const HostsField &field, Profile &profile, const QString &text)
{
    Result<HostRuleMap> hosts = hostRulesFromJson(text);
    if (!hosts)
        return hosts.error();
    profile.*field.member = std::move(*hosts);
    return {};
}

constexpr QLatin1StringView familyPlaceholder("<name>");

} // namespace

Status Option::setFromText(Profile &profile, const QString &text) const
{
    const QString value = std::holds_alternative<LinesField>(field) ? text : text.trimmed();
    Status status = std::visit([&](const auto &typed) { return setValue(typed, profile, value); }, field);
    // In a file, a family's options stand in the order of their names.
    if (isFamily())
        std::ranges::stable_sort(profile.*std::get<LinesField>(field).member, {},
                                 [](std::string_view line) { return ascii::takeUntil(line, '='); });
    if (!status)
        return Error::badInput(Problem{this, 0, status.error().message}.message());
    return status;
}

QString Option::text(const Profile &profile) const
{
    return std::visit(Overloaded{
                          [&](const BoolField &typed) { return QString(profile.*typed.member ? "on" : "off"); },
                          [&](const IntegerField &typed) { return QString::number(profile.*typed.member); },
                          [&](const RealField &typed) {
                              return QString::number(profile.*typed.member, 'g', QLocale::FloatingPointShortest);
                          },
                          [&](const ChoiceField &typed) { return QString(typed.choices[typed.get(profile)].name); },
                          [&](const LinesField &typed) { return joinLines(profile.*typed.member); },
                          [&](const TextField &typed) { return toQString(profile.*typed.member); },
                          [&](const HostsField &typed) {
                              const HostRuleMap &hosts = profile.*typed.member;
                              return hosts.empty()
                                         ? QString()
                                         : QString(QJsonDocument(toJson(hosts)).toJson(QJsonDocument::Compact));
                          },
                      },
                      field);
}

void Option::copy(const Profile &from, Profile &to) const
{
    std::visit(Overloaded{[&](const ChoiceField &typed) { typed.set(to, typed.get(from)); },
                          [&](const auto &typed) { to.*typed.member = from.*typed.member; }},
               field);
}

bool Option::isEqual(const Profile &left, const Profile &right) const
{
    return std::visit(Overloaded{[&](const ChoiceField &typed) { return typed.get(left) == typed.get(right); },
                                 [&](const auto &typed) { return left.*typed.member == right.*typed.member; }},
                      field);
}

bool Option::isDefault(const Profile &profile) const
{
    static const Profile defaults;
    return isEqual(profile, defaults);
}

bool Option::isFamily() const
{
    return QLatin1StringView(name).contains(familyPlaceholder);
}

std::optional<QString> Option::familyMember(const QString &optionName) const
{
    const QStringList ends = QString(name).split(familyPlaceholder);
    const qsizetype size = optionName.size() - ends.front().size() - ends.back().size();
    if (!isFamily() || optionName == name || size <= 0 || !optionName.startsWith(ends.front()) ||
        !optionName.endsWith(ends.back()))
        return std::nullopt;
    return optionName.mid(ends.front().size(), size);
}

std::vector<std::pair<QString, QString>> Option::familyValues(const Profile &profile) const
{
    std::vector<std::pair<QString, QString>> values;
    if (!isFamily())
        return values;
    for (const std::string &entry : profile.*std::get<LinesField>(field).member) {
        const QString line = toQString(entry);
        const QString fullName = QString(name).replace(familyPlaceholder, line.section('=', 0, 0));
        const QString value = line.section('=', 1);
        if (!familyMember(fullName) || value.isEmpty() ||
            std::ranges::contains(values, fullName, &std::pair<QString, QString>::first))
            return {};
        values.emplace_back(fullName, value);
    }
    return values;
}

QString Problem::message() const
{
    if (line == 0)
        return Tr::tr("%1: %2").arg(option->name, cause);
    return Tr::tr("%1, line %2: %3").arg(option->name, QString::number(line), cause);
}

Lines splitLines(const QString &text)
{
    QString unified = text;
    unified.replace("\r\n", "\n").replace('\r', '\n');
    Lines lines;
    for (const QStringView line : QStringView(unified).split(u'\n'))
        lines.push_back(line.trimmed().toUtf8().toStdString());
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    return lines;
}

QString joinLines(const Lines &lines)
{
    std::string joined;
    for (const std::string &line : lines)
        joined.append(line).append(1, '\n');
    return toQString(joined).chopped(lines.empty() ? 0 : 1);
}

std::vector<std::string_view> entriesOf(const Lines &lines)
{
    std::vector<std::string_view> entries;
    for (const std::string &line : lines) {
        if (const std::string_view entry = ascii::trimmed(line); !entry.empty())
            entries.push_back(entry);
    }
    return entries;
}

} // namespace cw
