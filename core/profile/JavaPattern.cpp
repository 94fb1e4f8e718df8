#include "profile/JavaPattern.h"

#include "base/Ascii.h"
#include "base/Tr.h"

#include <re2/re2.h>

namespace cw {

namespace {

struct PatternToken {
    enum class Kind { Atom, Quote, Open, Close, Bar, Repeat };

    Kind kind;
    std::string_view text;
};

using Kind = PatternToken::Kind;
using Tokens = std::vector<PatternToken>;

size_t escapeLength(std::string_view text)
{
    const char letter = text.size() > 1 ? text[1] : '\0';
    if (std::string_view("pPx").contains(letter) && text.substr(2).starts_with('{'))
        return std::min(text.find('}'), text.size() - 1) + 1;
    return std::min<size_t>(letter == 'u' ? 6 : letter == 'x' ? 4 : 2, text.size());
}

size_t classLength(std::string_view text)
{
    size_t at = text.starts_with("[^") ? 2 : 1;
    for (bool isFirst = true; at < text.size() && (isFirst || text[at] != ']'); isFirst = false) {
        const std::string_view rest = text.substr(at);
        const size_t namedEnd = rest.starts_with("[:") ? rest.find(":]") : npos;
        at += namedEnd != npos ? namedEnd + 2 : rest.front() == '\\' ? escapeLength(rest) : 1;
    }
    return at + 1;
}

PatternToken firstToken(std::string_view text)
{
    static const RE2 opener(R"((\((?:\?(?:<?[=!]|>|P?<\w+>|[a-zA-Z-]*:))?))");
    static const RE2 flags(R"((\(\?[a-zA-Z-]+\)))");
    static const RE2 repeat(R"(((?:[*+?]|\{\d+(?:,\d*)?\})[+?]?))");
    re2::StringPiece input(text);
    re2::StringPiece found;
    if (text.starts_with("\\Q"))
        return {Kind::Quote, text.substr(0, std::min(text.find("\\E"), text.size()) + 2)};
    switch (text.front()) {
    case '\\': return {Kind::Atom, text.substr(0, escapeLength(text))};
    case '[': return {Kind::Atom, text.substr(0, classLength(text))};
    case ')': return {Kind::Close, text.substr(0, 1)};
    case '|': return {Kind::Bar, text.substr(0, 1)};
    case '(':
        if (RE2::Consume(&input, flags, &found))
            return {Kind::Quote, text.substr(0, found.size())};
        RE2::Consume(&input, opener, &found);
        return {Kind::Open, text.substr(0, found.size())};
    case '*':
    case '+':
    case '?':
    case '{':
        if (RE2::Consume(&input, repeat, &found))
            return {Kind::Repeat, text.substr(0, found.size())};
        break;
    default: break;
    }
    size_t size = 1;
    while (size < text.size() && (text[size] & 0xc0) == 0x80)
        ++size;
    return {Kind::Atom, text.substr(0, size)};
}

Tokens tokenize(std::string_view pattern)
{
    Tokens tokens;
    for (; !pattern.empty(); pattern.remove_prefix(tokens.back().text.size()))
        tokens.push_back(firstToken(pattern));
    return tokens;
}

/// The first token from `from` on that closes the group which that position is in; else the number of tokens.
size_t groupEnd(const Tokens &tokens, size_t from)
{
    for (int depth = 0; from < tokens.size(); ++from) {
        depth += (tokens[from].kind == Kind::Open) - (tokens[from].kind == Kind::Close);
        if (depth < 0)
            break;
    }
    return from;
}

std::string joined(const Tokens &tokens, size_t from, size_t to)
{
    std::string text;
    for (size_t i = from; i < to; ++i)
        text += tokens[i].text;
    return text;
}

/// A possessive repeat never gives back. That changes nothing if what follows could not use what it gave back.
bool isHarmlessPossessive(const Tokens &tokens, size_t at, const std::string &repeated)
{
    if (at == 0 || tokens[at - 1].kind != Kind::Atom)
        return false;
    size_t next = at + 1;
    while (next < tokens.size() &&
           (tokens[next].kind == Kind::Close || tokens[next].kind == Kind::Bar || tokens[next].text == "$"))
        next = tokens[next].kind == Kind::Bar ? groupEnd(tokens, next) : next + 1;
    if (next >= tokens.size())
        return true;
    const std::string_view text = tokens[next].text;
    const bool isEscaped = text.size() == 2 && text[0] == '\\' && !ascii::alphanumerics.has(text[1]);
    const bool isLiteral =
        tokens[next].kind == Kind::Atom && (isEscaped || (text.size() == 1 && text != "." && text != "^"));
    const bool isOptional = next + 1 < tokens.size() && tokens[next + 1].kind == Kind::Repeat;
    const RE2 atom("(?is)" + repeated, RE2::Quiet);
    return isLiteral && !isOptional && atom.ok() && !RE2::FullMatch(text.substr(text.size() - 1), atom);
}

Error refusal(std::string_view construct, const QString &reason)
{
    return {Tr::tr("%1 (\"%2\")").arg(reason, toQString(construct))};
}

Result<std::string> translateEscape(std::string_view escape, bool isInClass, Dialect dialect)
{
    constexpr std::string_view verticalSpace = R"(\n-\r\x{85}\x{2028}\x{2029})";
    const auto asSet = [isInClass](std::string_view members) {
        return isInClass ? std::string(members) : '[' + std::string(members) + ']';
    };
    const char letter = escape.size() > 1 ? escape[1] : '\0';
    if (letter == 'u' && escape.size() == 6 && (ascii::toLower(escape[2]) != 'd' || escape[3] < '8'))
        return "\\x{" + std::string(escape.substr(2)) + '}';
    if (letter == 'h')
        return asSet(R"(\t \x{A0}\x{1680}\x{180E}\x{2000}-\x{200A}\x{202F}\x{205F}\x{3000})");
    if (letter == 'v' && dialect == Dialect::Java)
        return asSet(verticalSpace);
    if (letter == 'R' && !isInClass)
        return "(?:\\r\\n|" + asSet(verticalSpace) + ')';
    if ((letter >= '1' && letter <= '9') || letter == 'k')
        return refusal(escape, Tr::tr("a back-reference needs backtracking, which RE2 does not do"));
    if (letter == '0' && dialect == Dialect::Java)
        return refusal(escape, Tr::tr("octal escapes differ between Java and RE2; use \\x"));
    if (ascii::toLower(letter) == 'p' && escape.size() > 4) {
        const std::string name = ascii::lowered(escape.substr(3, escape.size() - 4));
        if (ascii::hasWord("alpha digit alnum upper lower punct graph print blank cntrl xdigit space ascii", name))
            return asSet((letter == 'P' ? "[:^" : "[:") + name + ":]");
    }
    return std::string(escape);
}

Result<std::string> translateClass(std::string_view text, Dialect dialect)
{
    std::string out = "[";
    for (std::string_view rest = text.substr(1); !rest.empty();) {
        if (rest.starts_with("&&") || (rest.front() == '[' && dialect == Dialect::Java))
            return refusal(text,
                           Tr::tr("RE2 would read a nested or intersected class differently; list its characters"));
        const std::string_view member = rest.substr(0, rest.front() == '\\' ? escapeLength(rest) : 1);
        const Result<std::string> translated =
            member.size() > 1 ? translateEscape(member, true, dialect) : std::string(member);
        if (!translated)
            return translated.error();
        out += *translated;
        rest.remove_prefix(member.size());
    }
    return out;
}

/// Flags alone, "(?i)", or the opening of a group.
Result<std::string> translateGroup(std::string_view text, Dialect dialect)
{
    if (text.ends_with('=') || text.ends_with('!'))
        return refusal(text, Tr::tr("RE2 cannot look ahead or behind"));
    if (text == "(?>")
        return refusal(text, Tr::tr("RE2 has no atomic groups"));
    if (text.ends_with('>'))
        return text.starts_with("(?P") ? std::string(text) : "(?P" + std::string(text.substr(2));
    if (text.find_first_of(dialect == Dialect::Java ? "xdU" : "xd") != npos)
        return refusal(text, Tr::tr("RE2 does not have this flag of Java's"));
    // RE2 always folds case by Unicode.
    std::string flags(text);
    std::erase(flags, 'u');
    return flags == "(?)" ? std::string() : flags;
}

Result<std::string> translateToken(const Tokens &tokens, size_t at, const std::string &previous, Dialect dialect)
{
    const auto &[kind, text] = tokens[at];
    if (kind == Kind::Repeat && text.size() > 1 && text.ends_with('+')) {
        if (!isHarmlessPossessive(tokens, at, previous))
            return refusal(text, Tr::tr("RE2 has no possessive repeats, and without the last + this would match more"));
        return std::string(text.substr(0, text.size() - 1));
    }
    if (text.starts_with('('))
        return translateGroup(text, dialect);
    if (text.starts_with('['))
        return translateClass(text, dialect);
    // Where the whole string must match, nothing can follow a final \Z.
    if (text == "\\Z" && at + 1 == tokens.size())
        return std::string("\\z");
    return kind == Kind::Atom && text.starts_with('\\') ? translateEscape(text, false, dialect) : std::string(text);
}

} // namespace

Result<std::string> toRe2(std::string_view pattern, Dialect dialect)
{
    const Tokens tokens = tokenize(pattern);
    std::string out;
    std::string previous;
    for (size_t at = 0; at < tokens.size(); ++at) {
        Result<std::string> translated = translateToken(tokens, at, previous, dialect);
        if (!translated)
            return translated;
        previous = std::move(*translated);
        out += previous;
    }
    return out;
}

std::optional<Negation> splitNegation(std::string_view pattern)
{
    Tokens tokens = tokenize(pattern);
    if (!tokens.empty() && tokens.front().text == "^")
        tokens.erase(tokens.begin());
    if (!tokens.empty() && tokens.back().text == "$")
        tokens.pop_back();
    const size_t count = tokens.size();
    // With an alternative at the top, the negation governs only its own side.
    for (size_t at = 0; at < count; at = tokens[at].kind == Kind::Open ? groupEnd(tokens, at + 1) + 1 : at + 1) {
        if (tokens[at].kind == Kind::Bar)
            return std::nullopt;
    }
    const auto inside = [&tokens](size_t open) {
        return "(?:" + joined(tokens, open + 1, groupEnd(tokens, open + 1)) + ')';
    };

    Negation negation;
    if (count > 2 && (tokens[0].text == "(" || tokens[0].text == "(?:") && tokens[1].text == "(?!" &&
        joined(tokens, groupEnd(tokens, 2), count) == ").)*")
        return Negation{{}, {".*" + inside(1) + ".*"}};
    size_t first = 0;
    for (; first < count && tokens[first].text == "(?!" && groupEnd(tokens, first + 1) < count;
         first = groupEnd(tokens, first + 1) + 1)
        negation.excluded.push_back(inside(first) + ".*");
    size_t last = count;
    for (size_t at = count; at-- > first;) {
        if (tokens[at].text == "(?<!" && groupEnd(tokens, at + 1) + 1 == last) {
            negation.excluded.push_back(".*" + inside(at));
            last = at;
        }
    }
    negation.rest = joined(tokens, first, last);
    if (negation.rest == ".*")
        negation.rest.clear();
    return negation.excluded.empty() ? std::nullopt : std::optional(negation);
}

} // namespace cw
