#include "policy/Fingerprint.h"

#include "base/Ascii.h"
#include "base/Hash.h"
#include "policy/Document.h"

#include <QLocale>
#include <QtEndian>

#include <algorithm>

namespace cw {

namespace {

constexpr size_t mostHashes = 256;
constexpr ascii::ByteSet wordBytes = ascii::alphanumerics.withRange(0x80, 0xff);

/// `text` is in lower case.
template <typename Take>
void forEachWord(std::string_view text, const Take &take)
{
    for (size_t start = wordBytes.find(text), end = 0; start < text.size(); start = wordBytes.find(text, end)) {
        end = wordBytes.skip(text, start);
        take(text.substr(start, end - start));
    }
}

const StringSet &dateWords()
{
    static const StringSet words = [] {
        QStringList names;
        for (const char *language : {"en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "ru"}) {
            const QLocale locale(language);
            for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                for (int number = 1; number <= 12; ++number)
                    names << locale.monthName(number, format) << locale.dayName(number, format);
            }
        }
        StringSet set;
        forEachWord(ascii::lowered(names.join(' ').toStdString()),
                    [&set](std::string_view word) { set.emplace(word); });
        return set;
    }();
    return words;
}

/// Of each line. For filters, of each word, because they show the same items in ever new arrangements.
std::vector<uint64_t> hashesOf(const std::string &text, const Url &url, TrapKind kind)
{
    StringSet ownWords;
    forEachWord(ascii::lowered(wordsOf(url)), [&ownWords](std::string_view word) { ownWords.emplace(word); });
    const bool dropsNumbers = kind != TrapKind::Session;
    const std::string lowered = ascii::lowered(text);
    std::vector<uint64_t> hashes;
    for (std::string_view rest = lowered; !rest.empty();) {
        uint64_t line = 0;
        forEachWord(ascii::takeUntil(rest, '\n'), [&](std::string_view word) {
            if (ownWords.contains(word) || (dropsNumbers && ascii::digits.has(word.front())) ||
                (kind == TrapKind::Calendar && dateWords().contains(word)))
                return;
            if (kind == TrapKind::Filters)
                hashes.push_back(hash64(word));
            else
                line = hash64(word, line);
        });
        if (line != 0)
            hashes.push_back(line);
    }
    return hashes;
}

} // namespace

std::string fingerprintOf(const Page &page, const Url &url, TrapKind kind)
{
    // Real pages of a series may differ in nothing but a number.
    std::vector<uint64_t> hashes = kind == TrapKind::Series ? std::vector{hash64(page.text, hash64(page.title))}
                                                            : hashesOf(page.title + '\n' + page.text, url, kind);
    std::ranges::sort(hashes);
    hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
    hashes.resize(std::clamp<size_t>(hashes.size(), 1, mostHashes));
    std::string packed(hashes.size() * sizeof(uint32_t), 0);
    for (size_t i = 0; i < hashes.size(); ++i)
        qToLittleEndian(uint32_t(hashes[i]), packed.data() + i * sizeof(uint32_t));
    return packed;
}

void forEachHash(std::string_view fingerprint, const std::function<void(uint64_t)> &take)
{
    for (; fingerprint.size() >= sizeof(uint32_t); fingerprint.remove_prefix(sizeof(uint32_t)))
        take(qFromLittleEndian<uint32_t>(fingerprint.data()));
}

} // namespace cw
