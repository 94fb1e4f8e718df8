#include "policy/indexing/PageMarkers.h"

#include <re2/re2.h>

namespace cw::markers {

namespace {

const std::string challengePhrases =
    R"(you.{1,4}re not a (ro)?bot|are you (a )?(human|robot)|(verify|verifying|confirm|prove) (that )?you.{1,4}re (a )?human)"
    R"(|checking (if the site connection|your browser)|verifying your browser|^just a moment\W*$|^one moment, please)"
    R"(|kein (ro)?bot(er)? (sind|bist)|ein mensch (sind|bist)|browser wird (über|ge)prüft|n.{1,3}êtes pas un robot)"
    R"(|vérification de votre navigateur|no eres un (ro)?bot|non sei un (ro)?bot|não é um robô|geen (ro)?bot bent)"
    R"(|вы не (ро)?бот|проверка (вашего )?браузера|ロボットではない|不是机器人|人机验证)";

const std::string errorPhrases =
    R"((down|closed|offline|unavailable) for (scheduled )?maintenance|(under|undergoing|performing) (some |scheduled )?maintenance)"
    R"(|maintenance mode|service (is )?(temporarily )?unavailable|(site|website|page) is (currently|temporarily) (unavailable|offline|down))"
    R"(|internal server error|bad gateway|gateway time-?out|error establishing a database connection|database error)"
    R"(|something went wrong|unexpected error (has )?occurred|critical error on this website|too many requests)"
    R"(|(this )?domain (name )?(is|may be) (for sale|parked)|domain has expired|account has been suspended)"
    R"(|wartungsarbeiten|wartungsmodus|wegen wartung|vorübergehend nicht (erreichbar|verfügbar)|ein fehler ist aufgetreten)"
    R"(|(site|actuellement|sommes) en maintenance|maintenance en cours|temporairement indisponible|une erreur (est survenue|s.{1,3}est produite))"
    R"(|(sitio|estamos|está) en mantenimiento|temporalmente no disponible|servicio no disponible|ha ocurrido un error)"
    R"(|sito in manutenzione|temporaneamente non disponibile|em manutenção|temporariamente indisponível)"
    R"(|(wegens|in) onderhoud|tijdelijk niet (beschikbaar|bereikbaar)|przerwa techniczna|prace konserwacyjne)"
    R"(|probíhá údržba|underhåll pågår|bakım çalışması|технические работы|на техническом обслуживании|временно недоступен)"
    R"(|технічні роботи|メンテナンス中|系统维护|正在维护|维护中|維護中|점검 중|تحت الصيانة|đang bảo trì)";

const std::string notFoundPhrases =
    R"((page|file|article|content|product|url|document) (was |is |could )?not (be )?found|^\W*not found\W*$|^\W*404\W*$)"
    R"(|error 404|404 error|404\W{1,5}not found|page (does not|doesn.{1,3}t|no longer) exists?)"
    R"(|(can.{0,3}t|cannot|could not|couldn.{1,3}t) find (that|the|this) page)"
    R"(|seite (wurde )?(leider )?nicht gefunden|seite existiert nicht|page (est )?(introuvable|non trouvée)|page n.{1,3}existe pas)"
    R"(|página no (encontrada|existe)|pagina non trovata|página não encontrada|pagina niet gevonden)"
    R"(|nie znaleziono strony|strona nie istnieje|stránka nenalezena|sidan (hittades inte|kunde inte hittas))"
    R"(|siden (blev|ble) ikke fun[dn]et|sivua ei löy|sayfa bulunamadı|az oldal nem található|страница не найдена)"
    R"(|сторінку не знайдено|ページが見つかりません|页面不存在|页面未找到|找不到[页頁]面|페이지를 찾을 수 없|الصفحة غير موجودة)";

} // namespace

std::optional<Reason> findPhrase(std::string_view text)
{
    static const RE2 anyPhrase("(?im)" + challengePhrases + '|' + errorPhrases + '|' + notFoundPhrases);
    if (!RE2::PartialMatch(text, anyPhrase))
        return std::nullopt;
    static const RE2 challenge("(?im)" + challengePhrases);
    static const RE2 notFound("(?im)" + notFoundPhrases);
    return RE2::PartialMatch(text, challenge)  ? Reason::BotChallenge
           : RE2::PartialMatch(text, notFound) ? Reason::Soft404
                                               : Reason::ErrorPage;
}

bool hasChallengeHeader(std::string_view head)
{
    static const RE2 header(
        R"((?i)\n(cf-mitigated|x-vercel-mitigated|x-amzn-waf-action|sg-captcha): (challenge|captcha))", RE2::Latin1);
    return RE2::PartialMatch(head, header);
}

bool hasChallengeMarkup(std::string_view body)
{
    static const RE2 markup(
        R"(id="?anubis_challenge|/\.within\.website/x/cmd/anubis/static/js|window\._cf_chl_opt|id="?cf-browser-verification)"
        R"(|Incapsula incident ID|captcha-delivery\.com/[ci]\.js|id="?px-captcha|window\.gokuProps|sucuri_cloudproxy_js)"
        R"(|/\.well-known/(ddos-guard/js-challenge|sgcaptcha|\.git\.gammaspectra\.live)|/_sec/cp_challenge/)",
        RE2::Latin1);
    return RE2::PartialMatch(body, markup);
}

bool hasChallengeScript(std::string_view body)
{
    static const RE2 work(R"((?i)document\.cookie\s*=[^=]|subtle\.digest|sha-?256\s*\(|proof.?of.?work)", RE2::Latin1);
    static const RE2 reload(
        R"(location\.reload\s*\(|location(\.href\s*=|\.replace\s*\()\s*(window\.|document\.)?location\.href)"
        R"(|(?is:nonce.*(location(\.href)?\s*=[^=]|location\.replace|\.submit\s*\()))",
        RE2::Latin1);
    return RE2::PartialMatch(body, work) && RE2::PartialMatch(body, reload);
}

bool hasPasswordField(std::string_view body)
{
    static const RE2 field(R"((?i)<input\s[^>]*\btype\s*=\s*["']?password)", RE2::Latin1);
    return (body.contains("<input") || body.contains("<INPUT")) && RE2::PartialMatch(body, field);
}

} // namespace cw::markers
