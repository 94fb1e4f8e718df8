#include "base/Ascii.h"
#include "base/Tr.h"
#include "documents/Formats.h"

#include <charconv>
#include <map>

namespace cw {

namespace {

constexpr std::string_view unreadGroups =
    "colortbl stylesheet pict object listtable listoverridetable revtbl listtext pntext operator doccomm company";

const std::map<std::string_view, std::string Page::*> metadataGroups{
    {"title", &Page::title}, {"subject", &Page::description}, {"author", &Page::author}, {"keywords", &Page::keywords}};

const std::map<std::string_view, char16_t> characters{
    {"par", u'\n'},      {"line", u'\n'},  {"row", u'\n'},      {"page", u'\n'},     {"sect", u'\n'},
    {"footnote", u'\n'}, {"tab", u' '},    {"cell", u' '},      {"emdash", u'—'},    {"endash", u'–'},
    {"lquote", u'‘'},    {"rquote", u'’'}, {"ldblquote", u'“'}, {"rdblquote", u'”'}, {"bullet", u'•'}};

const std::map<int, int> codePagesOfFontCharsets{{128, 932},  {129, 949},  {134, 936},  {136, 950},  {161, 1253},
                                                 {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256}, {186, 1257},
                                                 {204, 1251}, {222, 874},  {238, 1250}};

class RtfReader
{
public:
    RtfReader(std::string_view bytes, DocumentBuilder &document) : m_rest(bytes), m_document(document) {}

    void read()
    {
        do {
            if (m_rest.empty())
                throw DocumentError{DocumentFault::Truncated};
            if (const char byte = take(); byte == '{' || byte == '}')
                changeGroup(byte == '{');
            else if (byte == '\\')
                readControl();
            else if (byte != '\r' && byte != '\n')
                addByte(byte);
        } while (m_groups.size() > 1);
    }

private:
    enum class Use { Text, Metadata, FieldCode, Fonts, None };

    struct Group {
        Use use = Use::Text;
        std::string Page::*field = nullptr;
        int font = 0;
        /// How many bytes follow a Unicode character, for readers that lack it.
        int substitutes = 1;
    };

    char take()
    {
        const char byte = m_rest.empty() ? '\0' : m_rest.front();
        m_rest.remove_prefix(!m_rest.empty());
        return byte;
    }

    void addByte(char byte)
    {
        if (m_skipped > 0)
            --m_skipped;
        else if (m_groups.back().use < Use::Fonts)
            m_bytes += byte;
    }

    void addCharacter(char16_t character)
    {
        decodeBytes();
        if (m_groups.back().use < Use::Fonts)
            textOf(m_groups.back()) += QChar(character);
    }

    QString &textOf(const Group &group) { return group.use == Use::Text ? m_text : m_aside; }

    void decodeBytes()
    {
        if (m_bytes.empty())
            return;
        const auto own = m_codePagesOfFonts.find(m_groups.back().font);
        const int codePage = own == m_codePagesOfFonts.end() ? m_codePage : own->second;
        std::string storage;
        const Charset charset = Charset::fromLabel("windows-" + std::to_string(codePage)).value_or(Charset());
        textOf(m_groups.back()) += toQString(charset.decode(m_bytes, storage));
        m_bytes.clear();
    }

    void changeGroup(bool opens)
    {
        decodeBytes();
        m_skipped = 0;
        const Group left = m_groups.back();
        if (opens)
            return m_groups.push_back(left);
        m_groups.pop_back();
        if (left.use == Use::Metadata && m_groups.back().use != left.use)
            m_document.describe(left.field, std::exchange(m_aside, {}));
        else if (left.use == Use::FieldCode && m_groups.back().use != left.use)
            m_document.addLinksOfFields(std::exchange(m_aside, {}));
        if (m_groups.size() > 1)
            return;
        for (const QStringView line : m_text.tokenize(u'\n')) {
            m_document.append(line);
            m_document.endParagraph();
        }
    }

    void readControl()
    {
        const std::string_view word = m_rest.substr(0, ascii::letters.skip(m_rest));
        if (word.empty())
            return readSymbol(take());
        int number = 0;
        const char *const end = std::from_chars(word.data() + word.size(), m_rest.data() + m_rest.size(), number).ptr;
        m_rest.remove_prefix(size_t(end - m_rest.data()));
        m_rest.remove_prefix(m_rest.starts_with(' '));
        obey(word, number);
    }

    void readSymbol(char symbol)
    {
        if (symbol == '\'') {
            const int high = ascii::hexValue(take());
            addByte(char(high * 16 + ascii::hexValue(take())));
        } else if (symbol == '*') {
            // What follows may be ignored by a reader that does not know it.
            m_groups.back().use =
                m_rest.starts_with("\\fldinst") || m_rest.starts_with("\\shpinst") ? m_groups.back().use : Use::None;
        } else if (symbol == '~' || symbol == '_' || symbol == '\n' || symbol == '\r') {
            addCharacter(symbol == '~' ? u' ' : symbol == '_' ? u'-' : u'\n');
        } else if (symbol != '-') {
            addByte(symbol);
        }
    }

    void obey(std::string_view word, int number)
    {
        decodeBytes();
        Group &group = m_groups.back();
        if (word == "bin") {
            m_rest.remove_prefix(std::min(size_t(std::max(number, 0)), m_rest.size()));
        } else if (group.use == Use::None) {
            return;
        } else if (word == "u") {
            addCharacter(char16_t(number));
            m_skipped = group.substitutes;
        } else if (word == "uc") {
            group.substitutes = number;
        } else if (word == "f") {
            group.font = number;
        } else if (word == "ansicpg") {
            m_codePage = number;
        } else if (word == "fcharset" && codePagesOfFontCharsets.contains(number)) {
            m_codePagesOfFonts[group.font] = codePagesOfFontCharsets.at(number);
        } else if (word == "fonttbl" || word == "fldinst") {
            group.use = word == "fonttbl" ? Use::Fonts : Use::FieldCode;
        } else if (word == "sp" || ascii::hasWord(unreadGroups, word)) {
            group.use = Use::None;
        } else if (const auto field = metadataGroups.find(word); field != metadataGroups.end()) {
            group.use = Use::Metadata;
            group.field = field->second;
        } else if (const auto character = characters.find(word); character != characters.end()) {
            addCharacter(character->second);
        }
    }

    std::string_view m_rest;
    DocumentBuilder &m_document;
    std::vector<Group> m_groups{1};
    int m_codePage = 1252;
    std::map<int, int> m_codePagesOfFonts;
    int m_skipped = 0;
    /// Not yet decoded, because a character may take several.
    std::string m_bytes;
    QString m_text;
    /// Of metadata or a field code.
    QString m_aside;
};

} // namespace

std::string readRtf(std::string_view bytes, DocumentBuilder &document)
{
    RtfReader(bytes, document).read();
    return "application/rtf";
}

} // namespace cw
