#include "store/Relevance.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace cw {

namespace {

// Title, description, headings, text and facets.
constexpr std::array<double, 5> columnWeights = {10, 3, 3, 1, 0};
constexpr double saturation = 1.2;
constexpr double lengthEffect = 0.75;
constexpr int sampleSize = 2000;

/// What holds for all matches of one query.
struct Weights {
    std::vector<double> rarities;
    double meanLength = 1;
};

struct Sample {
    int count = 0;
    sqlite3_int64 lastRow = 0;
};

int weigh(const Fts5ExtensionApi *api, Fts5Context *match, double lastRow, Weights &weights)
{
    sqlite3_int64 rows = 0;
    sqlite3_int64 words = 0;
    int code = api->xRowCount(match, &rows);
    if (code == SQLITE_OK)
        code = api->xColumnTotalSize(match, -1, &words);
    weights.meanLength = double(words) / double(rows);
    const int phrases = api->xPhraseCount(match);
    // Rarity only weighs one phrase against another.
    weights.rarities.assign(size_t(phrases), 1);
    for (int phrase = 0; code == SQLITE_OK && phrases > 1 && phrase < phrases; ++phrase) {
        // A sample of several words in a row could take as long as the search.
        if (api->xPhraseSize(match, phrase) > 1) {
            weights.rarities[size_t(phrase)] = std::log1p(double(rows)) / 2;
            continue;
        }
        Sample sample;
        code =
            api->xQueryPhrase(match, phrase, &sample, [](const Fts5ExtensionApi *inner, Fts5Context *row, void *data) {
                auto &taken = *static_cast<Sample *>(data);
                taken.lastRow = inner->xRowid(row);
                return ++taken.count < sampleSize ? SQLITE_OK : SQLITE_DONE;
            });
        const double having = std::min(
            double(rows), sample.count < sampleSize ? sample.count : sample.count * lastRow / double(sample.lastRow));
        weights.rarities[size_t(phrase)] = std::log1p((double(rows) - having + 0.5) / (having + 0.5));
    }
    return code;
}

} // namespace

void relevance(const Fts5ExtensionApi *api, Fts5Context *match, sqlite3_context *result, int count,
               sqlite3_value **arguments)
{
    int code = count == 1 ? SQLITE_OK : SQLITE_MISUSE;
    auto *weights = static_cast<Weights *>(api->xGetAuxdata(match, 0));
    if (code == SQLITE_OK && !weights) {
        weights = new Weights;
        code = api->xSetAuxdata(match, weights, [](void *owned) { delete static_cast<Weights *>(owned); });
        if (code == SQLITE_OK)
            code = weigh(api, match, sqlite3_value_double(arguments[0]), *weights);
    }
    int length = 0;
    if (code == SQLITE_OK)
        code = api->xColumnSize(match, -1, &length);

    double score = 0;
    for (size_t phrase = 0; code == SQLITE_OK && phrase < weights->rarities.size(); ++phrase) {
        Fts5PhraseIter places;
        int column = -1;
        int offset = 0;
        double frequency = 0;
        for (code = api->xPhraseFirst(match, int(phrase), &places, &column, &offset);
             code == SQLITE_OK && size_t(column) < columnWeights.size();
             api->xPhraseNext(match, &places, &column, &offset))
            frequency += columnWeights[size_t(column)];
        score += weights->rarities[phrase] * frequency /
                 (frequency + saturation * (1 - lengthEffect + lengthEffect * length / weights->meanLength));
    }
    if (code == SQLITE_OK)
        sqlite3_result_double(result, score);
    else
        sqlite3_result_error_code(result, code);
}

} // namespace cw
