#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <optional>
#include <span>
#include <variant>

namespace cw {

/// In the order in which a URL meets them.
enum class OptionGroup { Start, Links, Filters, Hosts, Reuse, Speed, Loading, Text, Indexing, Finish, Upkeep };

struct BoolField {
    bool Profile::*member;
};

struct IntegerField {
    int64_t Profile::*member;
    int64_t minimum;
    int64_t maximum;
    const char *unit = nullptr;
    /// What the minimum means, if it is special: "No limit".
    const char *minimumLabel = nullptr;
    /// If the unit is a plural.
    const char *unitOfOne = nullptr;
};

struct RealField {
    double Profile::*member;
    double minimum;
    double maximum;
};

struct Choice {
    const char *name;
    const char *label;
};

struct ChoiceField {
    std::span<const Choice> choices; ///< In the order of the enumeration.
    size_t (*get)(const Profile &);
    void (*set)(Profile &, size_t);
};

struct LinesField {
    /// Names may also be separated by commas.
    enum class Kind { Plain, Patterns, Names };

    Lines Profile::*member;
    /// Says what is wrong with a line that is not blank.
    Status (*check)(std::string_view line);
    const char *example;
    Kind kind = Kind::Plain;
};

struct TextField {
    std::string Profile::*member;
    /// Says what is wrong with a text that is not empty.
    Status (*check)(std::string_view text);
    const char *example;
    bool isPath = false;
};

struct HostsField {
    HostRuleMap Profile::*member;
};

/// One row of the option table. Label, help and unit are translated in the context "Crawlwright".
struct Option {
    const char *name;
    OptionGroup group;
    std::variant<BoolField, IntegerField, RealField, ChoiceField, LinesField, TextField, HostsField> field;
    const char *label;
    const char *help;
    /// Null if the option always applies.
    bool (*applies)(const Profile &) = nullptr;

    /// From text as typed on a command line. A list takes one entry per line.
    Status setFromText(Profile &profile, const QString &text) const;
    /// The inverse of setFromText().
    QString text(const Profile &profile) const;
    void copy(const Profile &from, Profile &to) const;
    bool isEqual(const Profile &left, const Profile &right) const;
    bool isDefault(const Profile &profile) const;
    bool appliesTo(const Profile &profile) const { return !applies || applies(profile); }

    /// A family is one row for options that differ in a name, its "<name>". Its lines are name=value.
    bool isFamily() const;
    /// What stands for "<name>" in this option name, if it is one of the family's.
    std::optional<QString> familyMember(const QString &optionName) const;
    /// The family's options, by their full names. Empty if this is no family, or if a line cannot be written so.
    std::vector<std::pair<QString, QString>> familyValues(const Profile &profile) const;
};

/// What is wrong with an option's value.
struct Problem {
    const Option *option;
    int line; ///< From 1; 0 if the problem is not with one line.
    QString cause;
    /// The field is still empty, which is no mistake while a form is being filled in.
    bool isOmission = false;

    /// With the option's name and the line, for where the field is not in sight.
    QString message() const;
};

Lines splitLines(const QString &text);
QString joinLines(const Lines &lines);
/// The lines that are not blank, trimmed.
std::vector<std::string_view> entriesOf(const Lines &lines);

} // namespace cw
