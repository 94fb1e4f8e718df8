<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Crawlwright</name>
    <message>
        <source>The API is at %1, for the user admin with the secret in %2.</source>
        <translation>Die API liegt unter %1, für den Benutzer admin mit dem Geheimnis in %2.</translation>
    </message>
    <message>
        <source>%1 Other machines can reach it, and it does not encrypt.</source>
        <translation>%1 Andere Rechner können sie erreichen, und sie verschlüsselt nicht.</translation>
    </message>
    <message>
        <source>There is no call %1.</source>
        <translation>Den Aufruf %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 takes only %2.</source>
        <translation>%1 nimmt nur %2 an.</translation>
    </message>
    <message>
        <source>It reads the file %1 on the server. Upload the list as crawlingFile$file.</source>
        <translation>Er liest die Datei %1 auf dem Server. Laden Sie die Liste als crawlingFile$file hoch.</translation>
    </message>
    <message>
        <source>It reads local files: %1</source>
        <translation>Es liest lokale Dateien: %1</translation>
    </message>
    <message>
        <source>The server is ending.</source>
        <translation>Der Server wird beendet.</translation>
    </message>
    <message>
        <source>A crawl from the API may not use this machine&apos;s files or variables, unless the setting apiFiles is on. %1</source>
        <translation>Ein Crawl über die API darf Dateien und Variablen dieses Rechners nur nutzen, wenn die Einstellung apiFiles an ist. %1</translation>
    </message>
    <message>
        <source>%1 is empty. Delete it to get a new secret.</source>
        <translation>%1 ist leer. Löschen Sie die Datei, um ein neues Geheimnis zu erhalten.</translation>
    </message>
    <message>
        <source>The host name &quot;%1&quot; is not in the setting apiNames.</source>
        <translation>Der Hostname „%1“ steht nicht in der Einstellung apiNames.</translation>
    </message>
    <message>
        <source>A web page of another origin cannot call this API.</source>
        <translation>Eine Webseite anderer Herkunft kann diese API nicht aufrufen.</translation>
    </message>
    <message>
        <source>The signature is wrong.</source>
        <translation>Die Signatur ist falsch.</translation>
    </message>
    <message>
        <source>The signature is stale: its time is more than %1 s from the server&apos;s.</source>
        <translation>Die Signatur ist veraltet: Ihre Zeit weicht um mehr als %1 s von der des Servers ab.</translation>
    </message>
    <message>
        <source>The signature has been used already.</source>
        <translation>Die Signatur wurde schon verwendet.</translation>
    </message>
    <message>
        <source>The body is larger than %1 MiB.</source>
        <translation>Der Inhalt ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>Log in as admin, with the workspace&apos;s secret as the password, or sign the call.</source>
        <translation>Melden Sie sich als admin an, mit dem Geheimnis des Arbeitsbereichs als Passwort, oder signieren Sie den Aufruf.</translation>
    </message>
    <message>
        <source>The multipart body cannot be read.</source>
        <translation>Der Multipart-Inhalt ist nicht lesbar.</translation>
    </message>
    <message>
        <source>callback is refused: JSONP would let any web page read the answer.</source>
        <translation>callback wird abgelehnt: Mit JSONP könnte jede Webseite die Antwort lesen.</translation>
    </message>
    <message>
        <source>The API cannot listen on %1: %2.</source>
        <translation>Die API kann nicht auf %1 lauschen: %2.</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3.</source>
        <translation>%1 braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The crawl&apos;s profile has no solrURL.</source>
        <translation>Das Profil des Crawls hat keine solrURL.</translation>
    </message>
    <message>
        <source>crawlingstart is missing, so no crawl is started.</source>
        <translation>crawlingstart fehlt, daher wird kein Crawl gestartet.</translation>
    </message>
    <message>
        <source>%1=%2 has no effect: there is only the queue localcrawler.</source>
        <translation>%1=%2 hat keine Wirkung: Es gibt nur die Warteschlange localcrawler.</translation>
    </message>
    <message>
        <source>A terminated crawl keeps its queue, and can be resumed.</source>
        <translation>Ein beendeter Crawl behält seine Warteschlange und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The structure graph is shown and hidden in the window alone.</source>
        <translation>Der Strukturgraph wird nur im Fenster ein- und ausgeblendet.</translation>
    </message>
    <message>
        <source>As in YaCy, these are read only with crawlingPerformance: %1.</source>
        <translation>Wie in YaCy werden diese nur mit crawlingPerformance gelesen: %1.</translation>
    </message>
    <message>
        <source>The speed is set for the crawls that have not ended, and not for later ones. What is not named stays as it is.</source>
        <translation>Das Tempo gilt für die noch nicht beendeten Crawls, nicht für spätere. Was nicht genannt ist, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>The environment variable %1 is not set.</source>
        <translation>Die Umgebungsvariable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The keychain has no password for it. Enter one in the host&apos;s settings, or name an environment variable in passwordEnv.</source>
        <translation>Der Schlüsselbund hat dafür kein Passwort. Geben Sie eines in den Host-Einstellungen ein, oder nennen Sie in passwordEnv eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>A secret for a header holds a line break or another control character.</source>
        <translation>Ein Geheimnis für einen Header enthält einen Zeilenumbruch oder ein anderes Steuerzeichen.</translation>
    </message>
    <message>
        <source>The trusted certificate of %1: %2</source>
        <translation>Das vertrauenswürdige Zertifikat von %1: %2</translation>
    </message>
    <message>
        <source>The login for %1: %2</source>
        <translation>Die Anmeldung für %1: %2</translation>
    </message>
    <message>
        <source>The crawl has not ended. Let it finish, or terminate it, and then decide.</source>
        <translation>Der Crawl ist noch nicht zu Ende. Lassen Sie ihn fertig laufen oder beenden Sie ihn, und entscheiden Sie dann.</translation>
    </message>
    <message>
        <source>The crawl is running. Pause or terminate it first.</source>
        <translation>Der Crawl läuft. Pausieren oder beenden Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>%1 The crawl can be resumed once that is put right.</source>
        <translation>%1 Sobald das behoben ist, lässt sich der Crawl fortsetzen.</translation>
    </message>
    <message>
        <source>No host answers, so the network seems to be down. The crawl waits, and goes on by itself when it is back.</source>
        <translation>Kein Host antwortet, das Netz scheint ausgefallen zu sein. Der Crawl wartet und läuft von selbst weiter, sobald es wieder da ist.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Terminated</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 pages/s, %2/s</source>
        <translation>%1 Seiten/s, %2/s</translation>
    </message>
    <message>
        <source>%1 pages/s, %2/s on average</source>
        <translation>%1 Seiten/s, %2/s im Mittel</translation>
    </message>
    <message>
        <source>Waiting until %1 for %2: %3</source>
        <translation>Wartet bis %1 auf %2: %3</translation>
    </message>
    <message>
        <source>All that is left is on paused hosts: %1.</source>
        <translation>Alles Übrige liegt auf pausierten Hosts: %1.</translation>
    </message>
    <message>
        <source>Still growing; at least %1 left.</source>
        <translation>Wächst noch; mindestens %1 verbleiben.</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>Noch etwa %1.</translation>
    </message>
    <message>
        <source>About %1 to the page limit.</source>
        <translation>Noch etwa %1 bis zum Seitenlimit.</translation>
    </message>
    <message>
        <source>%1 Decided by the pace of %2.</source>
        <translation>%1 Maßgeblich ist das Tempo von %2.</translation>
    </message>
    <message>
        <source>The server&apos;s answer</source>
        <translation>Die Antwort des Servers</translation>
    </message>
    <message>
        <source>A free connection</source>
        <translation>Eine freie Verbindung</translation>
    </message>
    <message>
        <source>Loaded pages to be stored</source>
        <translation>Das Speichern geladener Seiten</translation>
    </message>
    <message>
        <source>The browser to render pages</source>
        <translation>Das Rendern im Browser</translation>
    </message>
    <message>
        <source>A free worker</source>
        <translation>Einen freien Worker</translation>
    </message>
    <message>
        <source>The limit on pages per minute</source>
        <translation>Das Limit für Seiten pro Minute</translation>
    </message>
    <message>
        <source>The lookup of its name</source>
        <translation>Die Auflösung seines Namens</translation>
    </message>
    <message>
        <source>Its robots.txt</source>
        <translation>Seine robots.txt</translation>
    </message>
    <message>
        <source>Our wait between requests</source>
        <translation>Unsere Wartezeit zwischen Anfragen</translation>
    </message>
    <message>
        <source>Crawl-delay in robots.txt</source>
        <translation>Crawl-delay in der robots.txt</translation>
    </message>
    <message>
        <source>The server&apos;s Retry-After</source>
        <translation>Retry-After des Servers</translation>
    </message>
    <message>
        <source>Backing off after a failure</source>
        <translation>Schonfrist nach einem Fehlschlag</translation>
    </message>
    <message>
        <source>Another try after a failed name lookup</source>
        <translation>Neuer Versuch nach gescheiterter Namensauflösung</translation>
    </message>
    <message>
        <source>The network to come back</source>
        <translation>Die Rückkehr des Netzes</translation>
    </message>
    <message>
        <source>A higher limit per host</source>
        <translation>Ein höheres Limit pro Host</translation>
    </message>
    <message>
        <source>A higher page limit</source>
        <translation>Ein höheres Seitenlimit</translation>
    </message>
    <message>
        <source>The crawl to be resumed</source>
        <translation>Die Fortsetzung des Crawls</translation>
    </message>
    <message>
        <source>You to resume this host</source>
        <translation>Darauf, dass Sie diesen Host fortsetzen</translation>
    </message>
    <message>
        <source>Nothing; you dropped this host</source>
        <translation>Nichts; Sie haben diesen Host gestrichen</translation>
    </message>
    <message>
        <source>%1, %2 more</source>
        <translation>%1, noch %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>The crawl is still running. Terminate it first.</source>
        <translation>Der Crawl läuft noch. Beenden Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>Waiting for a worker. Start one with: crawlwright-cli worker --redis URL</source>
        <translation>Wartet auf einen Worker. So starten Sie einen: crawlwright-cli worker --redis URL</translation>
    </message>
    <message>
        <source>Took over the workspace&apos;s changed exclusions</source>
        <translation>Geänderte Ausschlüsse des Arbeitsbereichs übernommen</translation>
    </message>
    <message>
        <source>Ownership is proven over http or https.</source>
        <translation>Die Inhaberschaft wird über http oder https nachgewiesen.</translation>
    </message>
    <message>
        <source>%1 does not prove ownership. %2</source>
        <translation>%1 weist die Inhaberschaft nicht nach. %2</translation>
    </message>
    <message>
        <source>It holds something other than the token.</source>
        <translation>Die Datei enthält etwas anderes als das Token.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Allowed; no rule applies</source>
        <translation>Erlaubt; keine Regel greift</translation>
    </message>
    <message>
        <source>Allowed by line %1</source>
        <translation>Erlaubt durch Zeile %1</translation>
    </message>
    <message>
        <source>Barred by line %1</source>
        <translation>Gesperrt durch Zeile %1</translation>
    </message>
    <message>
        <source>Not requested</source>
        <translation>Nicht angefragt</translation>
    </message>
    <message>
        <source>%1 refuses the login.</source>
        <translation>%1 lehnt die Anmeldung ab.</translation>
    </message>
    <message>
        <source>The login does not work: %1 matches loggedOutPattern.</source>
        <translation>Die Anmeldung funktioniert nicht: %1 passt auf loggedOutPattern.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 lets the crawl in, and shows &quot;%2&quot;.</source>
        <translation>%1 lässt den Crawl ein und zeigt „%2“.</translation>
    </message>
    <message>
        <source>At most %L1 URLs can be checked at once.</source>
        <translation>Höchstens %L1 URLs lassen sich auf einmal prüfen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>a queued URL has vanished</source>
        <translation>eine wartende URL ist verschwunden</translation>
    </message>
    <message>
        <source>Purpose: %1</source>
        <translation>Zweck: %1</translation>
    </message>
    <message>
        <source>crawlOrder is on, but the workspace&apos;s settings name no Redis server. This machine loads all pages.</source>
        <translation>crawlOrder ist an, aber die Einstellungen des Arbeitsbereichs nennen keinen Redis-Server. Dieser Rechner lädt alle Seiten.</translation>
    </message>
    <message>
        <source>Countries are as of %1.</source>
        <translation>Die Länderdaten haben den Stand %1.</translation>
    </message>
    <message>
        <source>A proxy is a host and a port, such as http://proxy.example.org:3128 or socks5://localhost:1080, or the word none.</source>
        <translation>Ein Proxy ist ein Host mit Port, etwa http://proxy.example.org:3128 oder socks5://localhost:1080, oder das Wort none.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither on nor off.</source>
        <translation>„%1“ ist weder on noch off.</translation>
    </message>
    <message>
        <source>%1 is not a program.</source>
        <translation>%1 ist kein Programm.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of proxy, caFile, browser, certificate.HOST, redis, api, apiNames and apiFiles.</source>
        <translation>„%1“ ist keines von proxy, caFile, browser, certificate.HOST, redis, api, apiNames und apiFiles.</translation>
    </message>
    <message>
        <source>The keychain has no password for the proxy %1. Enter it in the settings again, or leave the setting empty and use the variable https_proxy.</source>
        <translation>Der Schlüsselbund hat kein Passwort für den Proxy %1. Geben Sie es in den Einstellungen erneut ein, oder lassen Sie die Einstellung leer und nutzen Sie die Variable https_proxy.</translation>
    </message>
    <message>
        <source>The password for %1 is in the system keychain.</source>
        <translation>Das Passwort für %1 liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>There is no keychain, so the password for %1 is kept only until this program ends. An environment variable (passwordEnv) lasts longer.</source>
        <translation>Es gibt keinen Schlüsselbund, daher bleibt das Passwort für %1 nur bis zum Ende dieses Programms erhalten. Eine Umgebungsvariable (passwordEnv) hält länger.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The crawl has no host &quot;%1&quot;. Leave out the scheme, port and path.</source>
        <translation>Der Crawl hat keinen Host „%1“. Lassen Sie Schema, Port und Pfad weg.</translation>
    </message>
    <message>
        <source>Set the delay of the host %1 to %2 ms</source>
        <translation>Wartezeit des Hosts %1 auf %2 ms gesetzt</translation>
    </message>
    <message>
        <source>Gave the host %1 the crawl&apos;s own delay</source>
        <translation>Dem Host %1 die Wartezeit des Crawls gegeben</translation>
    </message>
    <message>
        <source>No start point was given.</source>
        <translation>Es wurde kein Startpunkt angegeben.</translation>
    </message>
    <message>
        <source>Added start points: %1</source>
        <translation>Startpunkte hinzugefügt: %1</translation>
    </message>
    <message>
        <source>There is no failed or held URL to retry.</source>
        <translation>Es gibt keine fehlgeschlagene oder zurückgehaltene URL zum Wiederholen.</translation>
    </message>
    <message>
        <source>Retried failed and held URLs: %1</source>
        <translation>Fehlgeschlagene und zurückgehaltene URLs wiederholt: %1</translation>
    </message>
    <message>
        <source>None of these URLs is waiting in the queue: %1</source>
        <translation>Keine dieser URLs steht in der Warteschlange: %1</translation>
    </message>
    <message>
        <source>Moved to the front: %1</source>
        <translation>Nach vorn geholt: %1</translation>
    </message>
    <message>
        <source>Paused the host %1</source>
        <translation>Host %1 pausiert</translation>
    </message>
    <message>
        <source>Dropped the host %1</source>
        <translation>Host %1 gestrichen</translation>
    </message>
    <message>
        <source>Resumed the host %1</source>
        <translation>Host %1 fortgesetzt</translation>
    </message>
    <message>
        <source>The crawl has no trap number %1.</source>
        <translation>Der Crawl hat keine Falle Nummer %1.</translation>
    </message>
    <message>
        <source>Released the trap %1</source>
        <translation>Falle %1 freigegeben</translation>
    </message>
    <message>
        <source>The crawl has no change that can be undone.</source>
        <translation>Der Crawl hat keine Änderung, die sich zurücknehmen lässt.</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>Zurückgenommen: %1</translation>
    </message>
    <message>
        <source>URLs held on %1: %2. %3</source>
        <translation>Auf %1 zurückgehaltene URLs: %2. %3</translation>
    </message>
    <message>
        <source>URLs held on further hosts: %1.</source>
        <translation>Auf weiteren Hosts zurückgehaltene URLs: %1.</translation>
    </message>
    <message>
        <source>The sitemap %1 was not read. %2</source>
        <translation>Die Sitemap %1 wurde nicht gelesen. %2</translation>
    </message>
    <message>
        <source>The start point %1 was not loaded. %2</source>
        <translation>Der Startpunkt %1 wurde nicht geladen. %2</translation>
    </message>
    <message>
        <source>Documents that wait for you to approve their removal: %1.</source>
        <translation>Dokumente, deren Entfernung auf Ihre Zustimmung wartet: %1.</translation>
    </message>
    <message>
        <source>More than a fifth of the documents were not found again.</source>
        <translation>Mehr als ein Fünftel der Dokumente wurde nicht wiedergefunden.</translation>
    </message>
    <message>
        <source>%1 The old copies stay, and nothing is flushed. %2</source>
        <translation>%1 Die alten Kopien bleiben, und nichts wird übertragen. %2</translation>
    </message>
    <message>
        <source>Paused because the workspace&apos;s disk is nearly full. Free some space, or delete results, and then resume.</source>
        <translation>Pausiert, weil der Datenträger des Arbeitsbereichs fast voll ist. Schaffen Sie Platz oder löschen Sie Ergebnisse, und setzen Sie dann fort.</translation>
    </message>
    <message>
        <source>The page limit (maxPages) of %1 is reached. URLs still queued: %2. Resume with a higher limit to go on.</source>
        <translation>Das Seitenlimit (maxPages) von %1 ist erreicht. Noch wartende URLs: %2. Setzen Sie mit einem höheren Limit fort.</translation>
    </message>
    <message>
        <source>URLs left out by the limit per host (crawlingDomMaxPages): %1.</source>
        <translation>Durch das Limit pro Host (crawlingDomMaxPages) ausgelassene URLs: %1.</translation>
    </message>
    <message>
        <source>Pages that are empty without JavaScript: %1. To read them, set renderer=chrome.</source>
        <translation>Seiten, die ohne JavaScript leer sind: %1. Um sie zu lesen, setzen Sie renderer=chrome.</translation>
    </message>
    <message>
        <source>URLs held because they look like actions, such as logging out (holdActions): %1.</source>
        <translation>Zurückgehaltene URLs, die wie Aktionen aussehen, etwa eine Abmeldung (holdActions): %1.</translation>
    </message>
    <message>
        <source>Left out of the list. %1</source>
        <translation>Aus der Liste ausgelassen. %1</translation>
    </message>
    <message>
        <source>No start point led to a page.</source>
        <translation>Kein Startpunkt führte zu einer Seite.</translation>
    </message>
    <message>
        <source>URLs held as suspected traps (%1): %2. Release or exclude them.</source>
        <translation>Als mutmaßliche Fallen zurückgehaltene URLs (%1): %2. Geben Sie sie frei oder schließen Sie sie aus.</translation>
    </message>
    <message>
        <source>The start point %1 moved to %2</source>
        <translation>Der Startpunkt %1 ist nach %2 umgezogen</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 holds no certificate with an RSA or elliptic-curve key.</source>
        <translation>%1 enthält kein Zertifikat mit RSA- oder EC-Schlüssel.</translation>
    </message>
    <message>
        <source>countryMustMatchSwitch: the country database %1 cannot be read. Install libloc-database, or name a database in CRAWLWRIGHT_COUNTRIES.</source>
        <translation>countryMustMatchSwitch: Die Länderdatenbank %1 ist nicht lesbar. Installieren Sie libloc-database, oder nennen Sie eine Datenbank in CRAWLWRIGHT_COUNTRIES.</translation>
    </message>
    <message>
        <source>The browser %1, which the settings name, is not a program.</source>
        <translation>Der in den Einstellungen genannte Browser %1 ist kein Programm.</translation>
    </message>
    <message>
        <source>renderer=chrome needs Chromium or Chrome, and neither is on PATH. Install one, or name it in the settings.</source>
        <translation>renderer=chrome braucht Chromium oder Chrome, und keiner davon liegt im PATH. Installieren Sie einen, oder nennen Sie ihn in den Einstellungen.</translation>
    </message>
    <message>
        <source>Redis cannot be reached over TLS. Use a private network or a tunnel.</source>
        <translation>Redis ist nicht über TLS erreichbar. Nutzen Sie ein privates Netz oder einen Tunnel.</translation>
    </message>
    <message>
        <source>That is not a Redis address such as redis://10.0.0.5:6379.</source>
        <translation>Das ist keine Redis-Adresse wie redis://10.0.0.5:6379.</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>nicht genug Speicher</translation>
    </message>
    <message>
        <source>no answer in time</source>
        <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>Redis at %1: %2</source>
        <translation>Redis unter %1: %2</translation>
    </message>
    <message>
        <source>Queued URLs that this takes: %L1.</source>
        <translation>Wartende URLs, die dadurch entfallen: %L1.</translation>
    </message>
    <message>
        <source>Rejected URLs that it queues: %L1.</source>
        <translation>Abgelehnte URLs, die dadurch eingereiht werden: %L1.</translation>
    </message>
    <message>
        <source>Pages that leave the index: %L1.</source>
        <translation>Seiten, die den Index verlassen: %L1.</translation>
    </message>
    <message>
        <source>Loaded pages that join the index: %L1.</source>
        <translation>Geladene Seiten, die in den Index kommen: %L1.</translation>
    </message>
    <message>
        <source>No URL that is known so far changes its outcome.</source>
        <translation>Für keine bisher bekannte URL ändert sich das Ergebnis.</translation>
    </message>
    <message>
        <source>The links of loaded pages are read again, which may queue more.</source>
        <translation>Die Links geladener Seiten werden neu gelesen, wodurch weitere eingereiht werden können.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Workspace exclusions</source>
        <translation>Ausschlüsse des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Dateiart</translation>
    </message>
    <message>
        <source>Dropped hosts</source>
        <translation>Gestrichene Hosts</translation>
    </message>
    <message>
        <source>robots.txt</source>
        <translation>robots.txt</translation>
    </message>
    <message>
        <source>Matches %1</source>
        <translation>Passt auf %1</translation>
    </message>
    <message>
        <source>Its depth is %1.</source>
        <translation>Ihre Tiefe ist %1.</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>No crawl has read it yet.</source>
        <translation>Noch kein Crawl hat sie gelesen.</translation>
    </message>
    <message>
        <source>No rule bars it.</source>
        <translation>Keine Regel sperrt sie.</translation>
    </message>
    <message>
        <source>Typed start points are exempt.</source>
        <translation>Eingegebene Startpunkte sind ausgenommen.</translation>
    </message>
    <message>
        <source>No known link leads to it. If one did, it would be requested.</source>
        <translation>Kein bekannter Link führt dorthin. Gäbe es einen, würde sie angefragt.</translation>
    </message>
    <message>
        <source>No known link leads to it. If one did: %1</source>
        <translation>Kein bekannter Link führt dorthin. Gäbe es einen: %1</translation>
    </message>
    <message>
        <source>The start point %1 would not be loaded. %2</source>
        <translation>Der Startpunkt %1 würde nicht geladen. %2</translation>
    </message>
    <message>
        <source>The start point %1 redirects to %2, which would not be loaded. %3</source>
        <translation>Der Startpunkt %1 leitet auf %2 weiter, was nicht geladen würde. %3</translation>
    </message>
    <message>
        <source>With this pattern, the exclusions match everything that the start points lead to.</source>
        <translation>Mit diesem Muster treffen die Ausschlüsse alles, wohin die Startpunkte führen.</translation>
    </message>
    <message>
        <source>This pattern matches no URL of the map.</source>
        <translation>Dieses Muster passt auf keine URL der Karte.</translation>
    </message>
    <message>
        <source>This pattern is shadowed: it decides nothing, although it matches %1. %2</source>
        <translation>Dieses Muster ist verdeckt: Es entscheidet nichts, obwohl es auf %1 passt. %2</translation>
    </message>
    <message>
        <source>Other rules cut that URL off.</source>
        <translation>Andere Regeln schneiden diese URL ab.</translation>
    </message>
    <message>
        <source>This matches everything in the map, and so changes nothing.</source>
        <translation>Das passt auf alles in der Karte und ändert daher nichts.</translation>
    </message>
    <message>
        <source>URLs that match, but are not reached: %1, such as %2. If the way to them leads through pages that do not match, use indexmustmatch instead.</source>
        <translation>URLs, die passen, aber nicht erreicht werden: %1, etwa %2. Führt der Weg dorthin über Seiten, die nicht passen, nutzen Sie stattdessen indexmustmatch.</translation>
    </message>
    <message>
        <source>%1 is empty without JavaScript, so the crawl misses its text and links.</source>
        <translation>%1 ist ohne JavaScript leer, daher entgehen dem Crawl Text und Links.</translation>
    </message>
    <message>
        <source>A suspected trap (%1) would be held. To keep out of it: %2</source>
        <translation>Eine mutmaßliche Falle (%1) würde zurückgehalten. So meiden Sie sie: %2</translation>
    </message>
    <message>
        <source>It is cut off: no page that is loaded links to it.</source>
        <translation>Sie ist abgeschnitten: Keine geladene Seite verlinkt sie.</translation>
    </message>
    <message>
        <source>The pin on %1 cannot be checked yet. %2</source>
        <translation>Die Vorgabe für %1 lässt sich noch nicht prüfen. %2</translation>
    </message>
    <message>
        <source>The pin on %1 holds. %2</source>
        <translation>Die Vorgabe für %1 ist erfüllt. %2</translation>
    </message>
    <message>
        <source>%1 must be indexed, but is not. %2</source>
        <translation>%1 muss indexiert werden, wird es aber nicht. %2</translation>
    </message>
    <message>
        <source>%1 must be skipped, but is not. %2</source>
        <translation>%1 muss ausgelassen werden, wird es aber nicht. %2</translation>
    </message>
    <message>
        <source>Indexed</source>
        <translation>Indexiert</translation>
    </message>
    <message>
        <source>Followed only</source>
        <translation>Nur verfolgt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>It would be requested, but no crawl has loaded it yet.</source>
        <translation>Sie würde angefragt, aber noch kein Crawl hat sie geladen.</translation>
    </message>
    <message>
        <source>It lies past the page limit.</source>
        <translation>Sie liegt jenseits des Seitenlimits.</translation>
    </message>
    <message>
        <source>%1 (uncertain)</source>
        <translation>%1 (unsicher)</translation>
    </message>
    <message>
        <source>Probe of %1</source>
        <translation>Erkundung von %1</translation>
    </message>
    <message>
        <source>Cut off: the way to it led through %1. %2</source>
        <translation>Abgeschnitten: Der Weg dorthin führte über %1. %2</translation>
    </message>
    <message>
        <source>No start point leads to it any more.</source>
        <translation>Kein Startpunkt führt mehr dorthin.</translation>
    </message>
    <message>
        <source>%1.
At least %2 and %3.</source>
        <translation>%1.
Mindestens %2 und %3.</translation>
    </message>
    <message>
        <source>%1.
About %2 and %3.</source>
        <translation>%1.
Etwa %2 und %3.</translation>
    </message>
    <message>
        <source>The map ends at the unknown URLs. They may lead to more, so these figures are only a lower bound.</source>
        <translation>Die Karte endet an den unbekannten URLs. Sie können zu weiteren führen, die Zahlen sind also nur eine Untergrenze.</translation>
    </message>
    <message>
        <source>URLs whose outcome is uncertain, such as those past a limit or in a trap: %L1.</source>
        <translation>URLs mit unsicherem Ergebnis, etwa jenseits eines Limits oder in einer Falle: %L1.</translation>
    </message>
    <message>
        <source>The map covers all that this profile reaches.</source>
        <translation>Die Karte deckt alles ab, was dieses Profil erreicht.</translation>
    </message>
    <message>
        <source>It is now the same as %1</source>
        <translation>Sie ist jetzt dieselbe wie %1</translation>
    </message>
    <message>
        <source>The last edit gains and loses no page.</source>
        <translation>Die letzte Änderung gewinnt und verliert keine Seite.</translation>
    </message>
    <message>
        <source>The last edit gains %L1 and loses %L2.</source>
        <translation>Die letzte Änderung gewinnt %L1 und verliert %L2.</translation>
    </message>
    <message>
        <source>%1 Cut off from all links: %L2.</source>
        <translation>%1 Von allen Links abgeschnitten: %L2.</translation>
    </message>
    <message>
        <source>%L1 URLs</source>
        <translation>%L1 URLs</translation>
    </message>
    <message>
        <source>Start at %1 and its sitemaps</source>
        <translation>Bei %1 und den zugehörigen Sitemaps beginnen</translation>
    </message>
    <message>
        <source>Start at %1</source>
        <translation>Bei %1 beginnen</translation>
    </message>
    <message>
        <source>Start at every link on %1</source>
        <translation>Bei jedem Link auf %1 beginnen</translation>
    </message>
    <message>
        <source>Load the pages in the sitemap of %1</source>
        <translation>Die Seiten der Sitemap von %1 laden</translation>
    </message>
    <message>
        <source>Start at the pasted URLs</source>
        <translation>Bei den eingefügten URLs beginnen</translation>
    </message>
    <message>
        <source>Start at the URLs in %1</source>
        <translation>Bei den URLs in %1 beginnen</translation>
    </message>
    <message>
        <source>follow no links</source>
        <translation>keinen Links folgen</translation>
    </message>
    <message>
        <source>read the files below it</source>
        <translation>die Dateien darunter lesen</translation>
    </message>
    <message>
        <source>follow links on the same host</source>
        <translation>Links auf demselben Host folgen</translation>
    </message>
    <message>
        <source>follow links within the site</source>
        <translation>Links innerhalb der Website folgen</translation>
    </message>
    <message>
        <source>follow links within the site and its subdomains</source>
        <translation>Links innerhalb der Website und ihrer Subdomains folgen</translation>
    </message>
    <message>
        <source>follow links below the start folder</source>
        <translation>Links unterhalb des Startordners folgen</translation>
    </message>
    <message>
        <source>follow links anywhere</source>
        <translation>Links überallhin folgen</translation>
    </message>
    <message>
        <source>%1 to depth %2</source>
        <translation>%1 (bis Tiefe %2)</translation>
    </message>
    <message>
        <source>The start point %1 does not match. It is loaded all the same, but other pages that do not match are not, and give no links. To crawl through them, use indexmustmatch instead.</source>
        <translation>Der Startpunkt %1 passt nicht. Er wird trotzdem geladen, andere nicht passende Seiten aber nicht, und sie liefern keine Links. Um durch sie hindurch zu crawlen, nutzen Sie stattdessen indexmustmatch.</translation>
    </message>
    <message>
        <source>skip what the URL filters exclude</source>
        <translation>auslassen, was die URL-Filter ausschließen</translation>
    </message>
    <message>
        <source>check for broken links</source>
        <translation>auf defekte Links prüfen</translation>
    </message>
    <message>
        <source>run each page&apos;s JavaScript</source>
        <translation>das JavaScript jeder Seite ausführen</translation>
    </message>
    <message>
        <source>use only stored copies</source>
        <translation>nur gespeicherte Kopien nutzen</translation>
    </message>
    <message>
        <source>stop at page %L1</source>
        <translation>bei Seite %L1 aufhören</translation>
    </message>
    <message>
        <source>offer to remove documents that are gone</source>
        <translation>verschwundene Dokumente zum Entfernen anbieten</translation>
    </message>
    <message>
        <source>index nothing</source>
        <translation>nichts indexieren</translation>
    </message>
    <message>
        <source>index the pages that pass the index filters</source>
        <translation>die Seiten indexieren, die die Indexfilter bestehen</translation>
    </message>
    <message>
        <source>index the text</source>
        <translation>den Text indexieren</translation>
    </message>
    <message>
        <source>%1, and %2.</source>
        <translation>%1 und %2.</translation>
    </message>
    <message>
        <source>Local files are read without waits.</source>
        <translation>Lokale Dateien werden ohne Wartezeit gelesen.</translation>
    </message>
    <message>
        <source>Each host is asked for %1 at a time, with a wait of at least %2 ms.</source>
        <translation>Gleichzeitige Anfragen je Host: %1, mit mindestens %2 ms Wartezeit.</translation>
    </message>
    <message>
        <source>Local hosts are asked for %1 at a time, with a wait of at least %2 ms. Public hosts are limited to %3 at a time and %4 ms, until you prove that you own them.</source>
        <translation>Gleichzeitige Anfragen je lokalem Host: %1, mit mindestens %2 ms Wartezeit. Für öffentliche Hosts gelten %3 gleichzeitig und %4 ms, bis Sie nachweisen, dass sie Ihnen gehören.</translation>
    </message>
    <message>
        <source>Local hosts and your own (%5) are asked for %1 at a time, with a wait of at least %2 ms. Other hosts are limited to %3 at a time and %4 ms.</source>
        <translation>Gleichzeitige Anfragen je lokalem oder eigenem Host (%5): %1, mit mindestens %2 ms Wartezeit. Für andere Hosts gelten %3 gleichzeitig und %4 ms.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Rules for single hosts are in force: %1</source>
        <translation>Es gelten Regeln für einzelne Hosts: %1</translation>
    </message>
    <message>
        <source>Workspace exclusions are in force: %1</source>
        <translation>Es gelten Ausschlüsse des Arbeitsbereichs: %1</translation>
    </message>
    <message>
        <source>This has no effect with the present start mode, range and depth.</source>
        <translation>Das hat bei dieser Startart, diesem Bereich und dieser Tiefe keine Wirkung.</translation>
    </message>
    <message>
        <source>%1: loggedOutPattern must match a whole page or address. Did you mean .*%2.*?</source>
        <translation>%1: loggedOutPattern muss auf eine ganze Seite oder Adresse passen. Meinten Sie .*%2.*?</translation>
    </message>
    <message>
        <source>A crawl that may go anywhere never ends without a page limit, a lower depth or a pattern for URLs to load.</source>
        <translation>Ein Crawl, der überallhin darf, endet nie ohne Seitenlimit, geringere Tiefe oder ein Muster für zu ladende URLs.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 auf %3</translation>
    </message>
    <message>
        <source>%1: added %2</source>
        <translation>%1: %2 hinzugefügt</translation>
    </message>
    <message>
        <source>%1: removed %2</source>
        <translation>%1: %2 entfernt</translation>
    </message>
    <message>
        <source>Rearranged lines</source>
        <translation>Zeilen umgeordnet</translation>
    </message>
    <message>
        <source>Endless series</source>
        <translation>Endlose Reihe</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Session ids</source>
        <translation>Sitzungskennungen</translation>
    </message>
    <message>
        <source>Filter combinations</source>
        <translation>Filterkombinationen</translation>
    </message>
    <message>
        <source>Repeating path</source>
        <translation>Wiederholter Pfad</translation>
    </message>
    <message>
        <source>Never load URLs that match %1</source>
        <translation>Nie URLs laden, die auf %1 passen</translation>
    </message>
    <message>
        <source>Strip the parameter %1, and never load URLs that match %2</source>
        <translation>Den Parameter %1 entfernen und nie URLs laden, die auf %2 passen</translation>
    </message>
    <message>
        <source>Waiting for its turn.</source>
        <translation>Wartet, bis sie an der Reihe ist.</translation>
    </message>
    <message>
        <source>Loaded and indexed.</source>
        <translation>Geladen und indexiert.</translation>
    </message>
    <message>
        <source>Loaded for its links; indexing is off.</source>
        <translation>Wegen der Links geladen; die Indexierung ist aus.</translation>
    </message>
    <message>
        <source>The page asks not to be indexed.</source>
        <translation>Die Seite möchte nicht indexiert werden.</translation>
    </message>
    <message>
        <source>Content of type %1 is not indexed.</source>
        <translation>Inhalte vom Typ %1 werden nicht indexiert.</translation>
    </message>
    <message>
        <source>Redirects to %1</source>
        <translation>Leitet weiter auf %1</translation>
    </message>
    <message>
        <source>The start point moved to %1</source>
        <translation>Der Startpunkt ist nach %1 umgezogen</translation>
    </message>
    <message>
        <source>Links to %1: addresses are not followed.</source>
        <translation>Links auf %1:-Adressen werden nicht verfolgt.</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters.</source>
        <translation>Die URL ist länger als %1 Zeichen.</translation>
    </message>
    <message>
        <source>Outside the range of the crawl.</source>
        <translation>Außerhalb des Bereichs des Crawls.</translation>
    </message>
    <message>
        <source>Matches none of the patterns for URLs to load.</source>
        <translation>Passt auf keines der Muster für zu ladende URLs.</translation>
    </message>
    <message>
        <source>Excluded by the pattern %1</source>
        <translation>Ausgeschlossen durch das Muster %1</translation>
    </message>
    <message>
        <source>URLs with a query are not loaded.</source>
        <translation>URLs mit Abfrageteil werden nicht geladen.</translation>
    </message>
    <message>
        <source>Files ending in .%1 are not loaded.</source>
        <translation>Dateien mit der Endung .%1 werden nicht geladen.</translation>
    </message>
    <message>
        <source>Embedded media, scripts and styles are not loaded.</source>
        <translation>Eingebettete Medien, Skripte und Stile werden nicht geladen.</translation>
    </message>
    <message>
        <source>Frames are not followed.</source>
        <translation>Frames werden nicht verfolgt.</translation>
    </message>
    <message>
        <source>Every link to it is marked nofollow.</source>
        <translation>Jeder Link dorthin ist als nofollow markiert.</translation>
    </message>
    <message>
        <source>Too many links away from a start point.</source>
        <translation>Zu viele Links von einem Startpunkt entfernt.</translation>
    </message>
    <message>
        <source>Its host has reached the limit per host.</source>
        <translation>Ihr Host hat das Limit pro Host erreicht.</translation>
    </message>
    <message>
        <source>Barred by robots.txt, line %1</source>
        <translation>Gesperrt durch robots.txt, Zeile %1</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>Der Server antwortete mit Status %1.</translation>
    </message>
    <message>
        <source>The transfer took too long.</source>
        <translation>Der Abruf dauerte zu lange.</translation>
    </message>
    <message>
        <source>The page is larger than %1 bytes.</source>
        <translation>Die Seite ist größer als %1 Bytes.</translation>
    </message>
    <message>
        <source>The transfer failed: %1</source>
        <translation>Der Abruf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The redirect has no usable target.</source>
        <translation>Die Weiterleitung hat kein brauchbares Ziel.</translation>
    </message>
    <message>
        <source>The redirects lead in a circle.</source>
        <translation>Die Weiterleitungen führen im Kreis.</translation>
    </message>
    <message>
        <source>More than %1 redirects in a row.</source>
        <translation>Mehr als %1 Weiterleitungen hintereinander.</translation>
    </message>
    <message>
        <source>%1 is not a public address. To allow the host, name it in a start point or a host override.</source>
        <translation>%1 ist keine öffentliche Adresse. Um den Host zu erlauben, nennen Sie ihn in einem Startpunkt oder einer Host-Umlenkung.</translation>
    </message>
    <message>
        <source>The host name could not be looked up: %1</source>
        <translation>Der Hostname ließ sich nicht auflösen: %1</translation>
    </message>
    <message>
        <source>The host cannot be reached: %1</source>
        <translation>Der Host ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>No secure connection could be made: %1</source>
        <translation>Es kam keine sichere Verbindung zustande: %1</translation>
    </message>
    <message>
        <source>robots.txt could not be read (%1), so nothing may be loaded.</source>
        <translation>Die robots.txt war nicht lesbar (%1), daher darf nichts geladen werden.</translation>
    </message>
    <message>
        <source>robots.txt asks for a Crawl-delay of %1 s, longer than the crawl waits.</source>
        <translation>Die robots.txt verlangt ein Crawl-delay von %1 s, länger als der Crawl wartet.</translation>
    </message>
    <message>
        <source>The host asks by Retry-After for a wait of %1 s, longer than the crawl waits.</source>
        <translation>Der Host verlangt mit Retry-After %1 s Wartezeit, länger als der Crawl wartet.</translation>
    </message>
    <message>
        <source>The host keeps turning requests away (%1).</source>
        <translation>Der Host weist Anfragen immer wieder ab (%1).</translation>
    </message>
    <message>
        <source>Waiting to be read as a sitemap.</source>
        <translation>Wartet darauf, als Sitemap gelesen zu werden.</translation>
    </message>
    <message>
        <source>Waiting for its status to be checked.</source>
        <translation>Wartet auf die Prüfung ihres Status.</translation>
    </message>
    <message>
        <source>Waiting to be indexed by its URL.</source>
        <translation>Wartet darauf, anhand ihrer URL indexiert zu werden.</translation>
    </message>
    <message>
        <source>Indexed by its URL, without being requested.</source>
        <translation>Anhand der URL indexiert, ohne Anfrage.</translation>
    </message>
    <message>
        <source>Known from an earlier crawl, and in the index.</source>
        <translation>Aus einem früheren Crawl bekannt und im Index.</translation>
    </message>
    <message>
        <source>Known from an earlier crawl, and not indexed (%1).</source>
        <translation>Aus einem früheren Crawl bekannt und nicht indexiert (%1).</translation>
    </message>
    <message>
        <source>Read as a sitemap. Entries: %1.</source>
        <translation>Als Sitemap gelesen. Einträge: %1.</translation>
    </message>
    <message>
        <source>Read as a list of start points.</source>
        <translation>Als Liste von Startpunkten gelesen.</translation>
    </message>
    <message>
        <source>The link works.</source>
        <translation>Der Link funktioniert.</translation>
    </message>
    <message>
        <source>Matches none of the patterns for URLs to index.</source>
        <translation>Passt auf keines der Muster für zu indexierende URLs.</translation>
    </message>
    <message>
        <source>Kept out of the index by the pattern %1</source>
        <translation>Vom Index ferngehalten durch das Muster %1</translation>
    </message>
    <message>
        <source>Kept out of the index by its host&apos;s pattern %1</source>
        <translation>Vom Index ferngehalten durch das Host-Muster %1</translation>
    </message>
    <message>
        <source>Its canonical URL is %1</source>
        <translation>Ihre kanonische URL ist %1</translation>
    </message>
    <message>
        <source>Its text matches none of the patterns.</source>
        <translation>Ihr Text passt auf keines der Muster.</translation>
    </message>
    <message>
        <source>Its text matches the pattern %1</source>
        <translation>Ihr Text passt auf das Muster %1</translation>
    </message>
    <message>
        <source>Its type %1 matches none of the patterns.</source>
        <translation>Ihr Typ %1 passt auf keines der Muster.</translation>
    </message>
    <message>
        <source>Its type matches the pattern %1</source>
        <translation>Ihr Typ passt auf das Muster %1</translation>
    </message>
    <message>
        <source>Only HTML is read, not %1.</source>
        <translation>Nur HTML wird gelesen, nicht %1.</translation>
    </message>
    <message>
        <source>The query for pages to index does not find it.</source>
        <translation>Die Abfrage für zu indexierende Seiten findet sie nicht.</translation>
    </message>
    <message>
        <source>The query for pages to leave out finds it.</source>
        <translation>Die Abfrage für auszulassende Seiten findet sie.</translation>
    </message>
    <message>
        <source>Excluded in the whole workspace by the pattern %1</source>
        <translation>Im ganzen Arbeitsbereich ausgeschlossen durch das Muster %1</translation>
    </message>
    <message>
        <source>Excluded by its host&apos;s pattern %1</source>
        <translation>Ausgeschlossen durch das Host-Muster %1</translation>
    </message>
    <message>
        <source>Its query has more than %1 parameters.</source>
        <translation>Ihr Abfrageteil hat mehr als %1 Parameter.</translation>
    </message>
    <message>
        <source>It is linked only from parts of pages that are not read.</source>
        <translation>Sie ist nur in Seitenteilen verlinkt, die nicht gelesen werden.</translation>
    </message>
    <message>
        <source>It is linked only from pages that links are not taken from.</source>
        <translation>Sie ist nur auf Seiten verlinkt, von denen keine Links übernommen werden.</translation>
    </message>
    <message>
        <source>It is linked only from pages whose links are excluded.</source>
        <translation>Sie ist nur auf Seiten verlinkt, deren Links ausgeschlossen sind.</translation>
    </message>
    <message>
        <source>Its host was found too far from a start point.</source>
        <translation>Ihr Host wurde zu weit von einem Startpunkt entfernt gefunden.</translation>
    </message>
    <message>
        <source>The address %1 matches none of the patterns.</source>
        <translation>Die Adresse %1 passt auf keines der Muster.</translation>
    </message>
    <message>
        <source>The address %1 is excluded.</source>
        <translation>Die Adresse %1 ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>Its host is in the country %1.</source>
        <translation>Ihr Host steht im Land %1.</translation>
    </message>
    <message>
        <source>The sitemap cannot be read in full: %1</source>
        <translation>Die Sitemap ist nicht vollständig lesbar: %1</translation>
    </message>
    <message>
        <source>There is no stored copy.</source>
        <translation>Es gibt keine gespeicherte Kopie.</translation>
    </message>
    <message>
        <source>You dropped its host from the crawl.</source>
        <translation>Sie haben ihren Host aus dem Crawl gestrichen.</translation>
    </message>
    <message>
        <source>It belongs to a suspected trap: %1</source>
        <translation>Gehört zu einer mutmaßlichen Falle: %1</translation>
    </message>
    <message>
        <source>Only HTML is read, not files ending in .%1.</source>
        <translation>Nur HTML wird gelesen, keine Dateien mit der Endung .%1.</translation>
    </message>
    <message>
        <source>The document cannot be read: %1.</source>
        <translation>Das Dokument ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>The end of the document is missing.</source>
        <translation>Das Ende des Dokuments fehlt.</translation>
    </message>
    <message>
        <source>The document is encrypted.</source>
        <translation>Das Dokument ist verschlüsselt.</translation>
    </message>
    <message>
        <source>The document is too large: %1.</source>
        <translation>Das Dokument ist zu groß: %1.</translation>
    </message>
    <message>
        <source>Reading the document took longer than %1 s.</source>
        <translation>Das Lesen des Dokuments dauerte länger als %1 s.</translation>
    </message>
    <message>
        <source>The document reader failed: %1.</source>
        <translation>Der Dokumentleser ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Indexed, but almost empty without JavaScript.</source>
        <translation>Indexiert, aber ohne JavaScript fast leer.</translation>
    </message>
    <message>
        <source>The browser could not render the page: %1</source>
        <translation>Der Browser konnte die Seite nicht rendern: %1</translation>
    </message>
    <message>
        <source>It looks like an action, such as logging out or deleting. To load it, add it as a start point.</source>
        <translation>Sieht wie eine Aktion aus, etwa Abmelden oder Löschen. Um sie zu laden, fügen Sie sie als Startpunkt hinzu.</translation>
    </message>
    <message>
        <source>The server asked for a login at %1, and accepted none. Correct it and resume.</source>
        <translation>Der Server verlangte unter %1 eine Anmeldung und nahm keine an. Korrigieren Sie sie und setzen Sie fort.</translation>
    </message>
    <message>
        <source>The session is lost: %1 matches loggedOutPattern. Renew the login and resume.</source>
        <translation>Die Sitzung ist verloren: %1 passt auf loggedOutPattern. Erneuern Sie die Anmeldung und setzen Sie fort.</translation>
    </message>
    <message>
        <source>The page has too many links: %1.</source>
        <translation>Die Seite hat zu viele Links: %1.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Redirected</source>
        <translation>Weitergeleitet</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>it does not speak https on this port. Try http:// instead.</source>
        <translation>Er spricht auf diesem Port kein https. Versuchen Sie es mit http://.</translation>
    </message>
    <message>
        <source>Line %1 is not a cookie: domain, TRUE or FALSE, path, TRUE or FALSE, expiry in seconds, name and value.</source>
        <translation>Zeile %1 ist kein Cookie: Domain, TRUE oder FALSE, Pfad, TRUE oder FALSE, Ablauf in Sekunden, Name und Wert.</translation>
    </message>
    <message>
        <source>This is not a cookies.txt file. Export the cookies in the Netscape format.</source>
        <translation>Das ist keine cookies.txt. Exportieren Sie die Cookies im Netscape-Format.</translation>
    </message>
    <message>
        <source>Its cookies for %1 have expired.</source>
        <translation>Die Cookies darin für %1 sind abgelaufen.</translation>
    </message>
    <message>
        <source>It has no cookie for %1.</source>
        <translation>Sie enthält kein Cookie für %1.</translation>
    </message>
    <message>
        <source>The address of %1 holds a user name or password. That belongs in the login of its host: profiles never store a password.</source>
        <translation>Die Adresse von %1 enthält Benutzername oder Passwort. Das gehört in die Anmeldung des Hosts: Profile speichern nie ein Passwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a host. A local folder takes three slashes, as in file:///home/me/, and a share smb://.</source>
        <translation>„%1“ nennt einen Host. Ein lokaler Ordner braucht drei Schrägstriche, wie in file:///home/me/, und eine Freigabe smb://.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address. Write a folder as file:///home/me/, and a share as smb://server/share/.</source>
        <translation>„%1“ ist keine Webadresse. Schreiben Sie einen Ordner als file:///home/me/ und eine Freigabe als smb://server/share/.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address such as https://example.org/.</source>
        <translation>„%1“ ist keine Webadresse wie https://example.org/.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be crawled: only http, https, ftp, smb and file can.</source>
        <translation>„%1“ lässt sich nicht crawlen: Das geht nur mit http, https, ftp, smb und file.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several addresses. Put each on a line of its own.</source>
        <translation>„%1“ enthält mehrere Adressen. Setzen Sie jede in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name and an IP address such as example.org=127.0.0.1.</source>
        <translation>„%1“ ist kein Hostname mit IP-Adresse wie example.org=127.0.0.1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one parameter&apos;s name. Separate names with commas.</source>
        <translation>„%1“ ist nicht der Name eines einzelnen Parameters. Trennen Sie Namen mit Kommas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole address, and there is no start URL to complete it.</source>
        <translation>„%1“ ist keine vollständige Adresse, und es gibt keine Start-URL zum Ergänzen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not begin with a name without spaces.</source>
        <translation>„%1“ beginnt nicht mit einem Namen ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name and a CSS class such as author=byline.</source>
        <translation>„%1“ ist kein Name mit CSS-Klasse wie author=byline.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a two-letter country code such as DE or GB.</source>
        <translation>„%1“ ist kein Ländercode aus zwei Buchstaben wie DE oder GB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one class, tag name or #id.</source>
        <translation>„%1“ ist keine einzelne Klasse, kein Tag-Name und keine #id.</translation>
    </message>
    <message>
        <source>A header takes one line of plain ASCII.</source>
        <translation>Ein Header besteht aus einer Zeile in reinem ASCII.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has characters other than letters, digits, - and _.</source>
        <translation>„%1“ enthält andere Zeichen als Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>This takes one line of text.</source>
        <translation>Hier ist eine Zeile Text erlaubt.</translation>
    </message>
    <message>
        <source>An address holds a password. Remove it: profiles never store one.</source>
        <translation>Eine Adresse enthält ein Passwort. Entfernen Sie es: Profile speichern nie eines.</translation>
    </message>
    <message>
        <source>A header is one line of plain ASCII, such as Accept-Language: de.</source>
        <translation>Ein Header ist eine Zeile in reinem ASCII, etwa Accept-Language: de.</translation>
    </message>
    <message>
        <source>The header %1 cannot be set.</source>
        <translation>Der Header %1 lässt sich nicht setzen.</translation>
    </message>
    <message>
        <source>The header %1 has a reference that is not of the form ${NAME}.</source>
        <translation>Der Header %1 enthält einen Verweis, der nicht die Form ${NAME} hat.</translation>
    </message>
    <message>
        <source>Profiles never store a secret. In the header %1, write ${password} for the host&apos;s password, or ${NAME} for an environment variable.</source>
        <translation>Profile speichern nie ein Geheimnis. Schreiben Sie im Header %1 ${password} für das Passwort des Hosts oder ${NAME} für eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>This takes the name of an environment variable, such as DOCS_PASSWORD.</source>
        <translation>Hier gehört der Name einer Umgebungsvariablen hin, etwa DOCS_PASSWORD.</translation>
    </message>
    <message>
        <source>the variable %1</source>
        <translation>die Variable %1</translation>
    </message>
    <message>
        <source>its cookies in %1</source>
        <translation>seine Cookies aus %1</translation>
    </message>
    <message>
        <source>your Kerberos ticket</source>
        <translation>Ihr Kerberos-Ticket</translation>
    </message>
    <message>
        <source>The host %1 is sent %2.</source>
        <translation>Der Host %1 erhält %2.</translation>
    </message>
    <message>
        <source>Solr at %1 is sent the variable %2.</source>
        <translation>Solr unter %1 erhält die Variable %2.</translation>
    </message>
    <message>
        <source>%1 takes a string.</source>
        <translation>%1 erwartet eine Zeichenkette.</translation>
    </message>
    <message>
        <source>Profiles never store a password. Name a variable in passwordEnv, or use the keychain.</source>
        <translation>Profile speichern nie ein Passwort. Nennen Sie in passwordEnv eine Variable, oder nutzen Sie den Schlüsselbund.</translation>
    </message>
    <message>
        <source>A user name is one line without a colon.</source>
        <translation>Ein Benutzername ist eine Zeile ohne Doppelpunkt.</translation>
    </message>
    <message>
        <source>A password needs a user, or a header that refers to ${password}.</source>
        <translation>Ein Passwort braucht einen Benutzer oder einen Header, der auf ${password} verweist.</translation>
    </message>
    <message>
        <source>%1 takes patterns, or true for all URLs.</source>
        <translation>%1 erwartet Muster, oder true für alle URLs.</translation>
    </message>
    <message>
        <source>Expected JSON such as %1.</source>
        <translation>Erwartet wird JSON wie %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host name. Leave out the scheme, port and path.</source>
        <translation>„%1“ ist kein Hostname. Lassen Sie Schema, Port und Pfad weg.</translation>
    </message>
    <message>
        <source>%1 has two sets of rules; a name with www is the same host.</source>
        <translation>%1 hat zwei Regelsätze; ein Name mit www ist derselbe Host.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>It holds no profile: neither our JSON, nor a YaCy call, nor YaCy&apos;s profile XML.</source>
        <translation>Enthält kein Profil: weder unser JSON noch einen YaCy-Aufruf noch YaCys Profil-XML.</translation>
    </message>
    <message>
        <source>%1 has %2 entries. Import it, to get a profile for each.</source>
        <translation>%1 hat %2 Einträge. Importieren Sie die Datei, um für jeden ein Profil zu erhalten.</translation>
    </message>
    <message>
        <source>%1: refused</source>
        <translation>%1: abgelehnt</translation>
    </message>
    <message>
        <source>%1: saved as %2</source>
        <translation>%1: gespeichert als %2</translation>
    </message>
    <message>
        <source>It removes old documents from the index (deleteold).</source>
        <translation>Es entfernt alte Dokumente aus dem Index (deleteold).</translation>
    </message>
    <message>
        <source>It starts by itself once it is saved (schedule): %1</source>
        <translation>Es startet von selbst, sobald es gespeichert ist (schedule): %1</translation>
    </message>
    <message>
        <source>It sends its documents away (solrURL): %1</source>
        <translation>Es schickt seine Dokumente fort (solrURL): %1</translation>
    </message>
    <message>
        <source>It reads the local file %1 (crawlingFile).</source>
        <translation>Es liest die lokale Datei %1 (crawlingFile).</translation>
    </message>
    <message>
        <source>It sends requests to other addresses (hostOverrides): %1</source>
        <translation>Es schickt Anfragen an andere Adressen (hostOverrides): %1</translation>
    </message>
    <message>
        <source>%1 (&quot;%2&quot;)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>a back-reference needs backtracking, which RE2 does not do</source>
        <translation>ein Rückverweis braucht Backtracking, das RE2 nicht kennt</translation>
    </message>
    <message>
        <source>octal escapes differ between Java and RE2; use \x</source>
        <translation>oktale Escapes unterscheiden sich in Java und RE2; nutzen Sie \x</translation>
    </message>
    <message>
        <source>RE2 would read a nested or intersected class differently; list its characters</source>
        <translation>RE2 würde eine verschachtelte oder geschnittene Klasse anders lesen; zählen Sie ihre Zeichen auf</translation>
    </message>
    <message>
        <source>RE2 cannot look ahead or behind</source>
        <translation>RE2 kann nicht voraus- oder zurückschauen</translation>
    </message>
    <message>
        <source>RE2 has no atomic groups</source>
        <translation>RE2 hat keine atomaren Gruppen</translation>
    </message>
    <message>
        <source>RE2 does not have this flag of Java&apos;s</source>
        <translation>RE2 kennt dieses Flag von Java nicht</translation>
    </message>
    <message>
        <source>RE2 has no possessive repeats, and without the last + this would match more</source>
        <translation>RE2 hat keine possessiven Wiederholungen, und ohne das letzte + würde das auf mehr passen</translation>
    </message>
    <message>
        <source>Scheduled runs follow %1, which differs from this plan.</source>
        <translation>Geplante Läufe folgen %1, das von diesem Plan abweicht.</translation>
    </message>
    <message>
        <source>For its schedule, the plan is saved as %1. It runs while the window or serve is up.</source>
        <translation>Für seinen Zeitplan ist der Plan als %1 gespeichert. Er läuft, solange das Fenster oder serve läuft.</translation>
    </message>
    <message>
        <source>A preset needs a name that no built-in preset has, unlike &quot;%1&quot;.</source>
        <translation>Eine Vorlage braucht einen Namen, den keine eingebaute Vorlage hat, anders als „%1“.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 lässt sich nicht löschen: %2.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Die Vorlagen sind %2.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not a whole number from %1 to %2.</source>
        <translation>„%3“ ist keine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not a number from %1 to %2, written like 0.5.</source>
        <translation>„%3“ ist keine Zahl von %1 bis %2, geschrieben wie 0.5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>HTML only</source>
        <translation>Nur HTML</translation>
    </message>
    <message>
        <source>HTML, text, PDF, Office and EPUB</source>
        <translation>HTML, Text, PDF, Office und EPUB</translation>
    </message>
    <message>
        <source>Read everything except these parts</source>
        <translation>Alles außer diesen Teilen lesen</translation>
    </message>
    <message>
        <source>Read only these parts</source>
        <translation>Nur diese Teile lesen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Offer to remove them</source>
        <translation>Zum Entfernen anbieten</translation>
    </message>
    <message>
        <source>Offer to remove the old ones</source>
        <translation>Die alten zum Entfernen anbieten</translation>
    </message>
    <message>
        <source>Types to read</source>
        <translation>Zu lesende Typen</translation>
    </message>
    <message>
        <source>Responses of other types are not indexed. Under html, links that end in .pdf, .docx and the like are not loaded.</source>
        <translation>Antworten anderer Typen werden nicht indexiert. Bei html werden Links auf .pdf, .docx und dergleichen nicht geladen.</translation>
    </message>
    <message>
        <source>Main text only</source>
        <translation>Nur Haupttext</translation>
    </message>
    <message>
        <source>Read main if the page has it, else article, else all but nav, header and footer. Links are unaffected.</source>
        <translation>Liest main, falls die Seite es hat, sonst article, sonst alles außer nav, header und footer. Links sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Parts of a page</source>
        <translation>Teile einer Seite</translation>
    </message>
    <message>
        <source>EVAL reads everything but the named parts, IGNORE only those. The title and meta tags are always read.</source>
        <translation>EVAL liest alles außer den genannten Teilen, IGNORE nur diese. Titel und Meta-Tags werden immer gelesen.</translation>
    </message>
    <message>
        <source>Named parts</source>
        <translation>Genannte Teile</translation>
    </message>
    <message>
        <source>CSS classes, tag names or #ids. A leading dot means a class only. Everything inside such an element goes with it.</source>
        <translation>CSS-Klassen, Tag-Namen oder #ids. Ein Punkt am Anfang meint nur eine Klasse. Alles in einem solchen Element gehört dazu.</translation>
    </message>
    <message>
        <source>Follow links in parts that are not read</source>
        <translation>Links in nicht gelesenen Teilen folgen</translation>
    </message>
    <message>
        <source>When off, an ignored part gives no links either.</source>
        <translation>Wenn aus, liefert ein ignorierter Teil auch keine Links.</translation>
    </message>
    <message>
        <source>Fields to scrape</source>
        <translation>Auszulesende Felder</translation>
    </message>
    <message>
        <source>Lines of name=class. The first element whose whole class attribute is that class gives the document&apos;s field of that name. In a file or --set, each is an option of its own: vocabulary_author_class=byline.</source>
        <translation>Zeilen der Form Name=Klasse. Das erste Element, dessen ganzes class-Attribut diese Klasse ist, liefert das gleichnamige Feld des Dokuments. In einer Datei oder bei --set ist jedes eine eigene Option: vocabulary_author_class=byline.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Time zone of dates</source>
        <translation>Zeitzone von Daten</translation>
    </message>
    <message>
        <source>For a page&apos;s date (article:published_time, date or the first time element) that names no zone: the minutes to add to get UTC. UTC+1 is -60.</source>
        <translation>Für ein Seitendatum ohne Zone (article:published_time, date oder das erste time-Element): die Minuten, die zu addieren sind, um UTC zu erhalten. UTC+1 ist -60.</translation>
    </message>
    <message>
        <source>Index the text</source>
        <translation>Text indexieren</translation>
    </message>
    <message>
        <source>Make the pages searchable. When off, links are still followed, and the index stays as it is.</source>
        <translation>Macht die Seiten durchsuchbar. Wenn aus, werden Links trotzdem verfolgt, und der Index bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Index images, audio and video</source>
        <translation>Bilder, Audio und Video indexieren</translation>
    </message>
    <message>
        <source>Make linked and embedded media searchable by name, alt or link text, type and size. Each is requested and counts as a page, but is not downloaded in full.</source>
        <translation>Macht verlinkte und eingebettete Medien nach Name, Alt- oder Linktext, Typ und Größe auffindbar. Jedes wird angefragt und zählt als Seite, wird aber nicht ganz heruntergeladen.</translation>
    </message>
    <message>
        <source>Index other files by their URL</source>
        <translation>Andere Dateien anhand ihrer URL indexieren</translation>
    </message>
    <message>
        <source>A linked file that cannot be read, such as an archive, is found by the words of its URL. It is requested only if its extension does not settle its type.</source>
        <translation>Eine verlinkte Datei, die nicht lesbar ist, etwa ein Archiv, wird über die Wörter ihrer URL gefunden. Angefragt wird sie nur, wenn ihre Endung den Typ nicht klärt.</translation>
    </message>
    <message>
        <source>Obey noindex</source>
        <translation>noindex beachten</translation>
    </message>
    <message>
        <source>Keep pages out of the index if their robots meta tag or X-Robots-Tag header says noindex.</source>
        <translation>Hält Seiten aus dem Index fern, deren robots-Meta-Tag oder X-Robots-Tag-Header noindex sagt.</translation>
    </message>
    <message>
        <source>Skip pages with another canonical URL</source>
        <translation>Seiten mit anderer kanonischer URL auslassen</translation>
    </message>
    <message>
        <source>Scheme, www, final slash and query all count. The canonical page is queued in any case.</source>
        <translation>Schema, www, Schrägstrich am Ende und Abfrageteil zählen alle mit. Die kanonische Seite wird in jedem Fall eingereiht.</translation>
    </message>
    <message>
        <source>Index only URLs that match</source>
        <translation>Nur passende URLs indexieren</translation>
    </message>
    <message>
        <source>Other pages are still loaded for their links.</source>
        <translation>Andere Seiten werden wegen ihrer Links trotzdem geladen.</translation>
    </message>
    <message>
        <source>Never index URLs that match</source>
        <translation>Passende URLs nie indexieren</translation>
    </message>
    <message>
        <source>Such pages are still loaded for their links.</source>
        <translation>Solche Seiten werden wegen ihrer Links trotzdem geladen.</translation>
    </message>
    <message>
        <source>Index only text that matches</source>
        <translation>Nur passenden Text indexieren</translation>
    </message>
    <message>
        <source>Tested on the title, the words of the URL and the text, together.</source>
        <translation>Geprüft werden Titel, Wörter der URL und Text zusammen.</translation>
    </message>
    <message>
        <source>Never index text that matches</source>
        <translation>Passenden Text nie indexieren</translation>
    </message>
    <message>
        <source>Index only types that match</source>
        <translation>Nur passende Typen indexieren</translation>
    </message>
    <message>
        <source>Tested on the media type, without its parameters.</source>
        <translation>Geprüft wird der Medientyp, ohne seine Parameter.</translation>
    </message>
    <message>
        <source>Never index types that match</source>
        <translation>Passende Typen nie indexieren</translation>
    </message>
    <message>
        <source>Index only what this query finds</source>
        <translation>Nur Treffer dieser Abfrage indexieren</translation>
    </message>
    <message>
        <source>Lucene&apos;s standard syntax, run on the one page. Words without an operator are alternatives, in the field text_t.</source>
        <translation>Lucenes Standardsyntax, angewandt auf die eine Seite. Wörter ohne Operator sind Alternativen, im Feld text_t.</translation>
    </message>
    <message>
        <source>Never index what this query finds</source>
        <translation>Treffer dieser Abfrage nie indexieren</translation>
    </message>
    <message>
        <source>Lucene&apos;s standard syntax, run on the one page.</source>
        <translation>Lucenes Standardsyntax, angewandt auf die eine Seite.</translation>
    </message>
    <message>
        <source>Leave out stop words</source>
        <translation>Stoppwörter auslassen</translation>
    </message>
    <message>
        <source>About 50 English and German words such as &quot;the&quot; and &quot;und&quot; are not indexed. The stored text keeps them.</source>
        <translation>Etwa 50 englische und deutsche Wörter wie „the“ und „und“ werden nicht indexiert. Im gespeicherten Text bleiben sie.</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Each is a name, or name:pattern for the URLs that match; here letter case counts. A document gets every name that applies.</source>
        <translation>Jede ist ein Name, oder Name:Muster für die passenden URLs; hier zählt die Groß- und Kleinschreibung. Ein Dokument erhält jeden zutreffenden Namen.</translation>
    </message>
    <message>
        <source>Documents not found again</source>
        <translation>Nicht wiedergefundene Dokumente</translation>
    </message>
    <message>
        <source>After a complete crawl, the documents in its range that it did not confirm are counted, and removed once you approve. Pages that failed, and those reached only through them, are spared. It needs a range other than wide, a depth above 0, and start URLs.</source>
        <translation>Nach einem vollständigen Crawl werden die nicht bestätigten Dokumente seines Bereichs gezählt und nach Ihrer Zustimmung entfernt. Fehlgeschlagene Seiten und die nur über sie erreichbaren bleiben verschont. Nötig sind ein anderer Bereich als wide, eine Tiefe über 0 und Start-URLs.</translation>
    </message>
    <message>
        <source>Old means older than</source>
        <translation>Alt heißt älter als</translation>
    </message>
    <message>
        <source>Documents that were loaded more recently are spared.</source>
        <translation>Später geladene Dokumente bleiben verschont.</translation>
    </message>
    <message>
        <source>Unit of that age</source>
        <translation>Einheit dieses Alters</translation>
    </message>
    <message>
        <source>A month is 30 days, and a year 365.</source>
        <translation>Ein Monat hat 30 Tage, ein Jahr 365.</translation>
    </message>
    <message>
        <source>Forget cached searches at the start</source>
        <translation>Gemerkte Suchen beim Start vergessen</translation>
    </message>
    <message>
        <source>The search page keeps recent searches, offers them as you type, and reuses their results while the index is unchanged. This empties that cache.</source>
        <translation>Die Suchseite merkt sich die letzten Suchen, bietet sie beim Tippen an und nutzt ihre Ergebnisse wieder, solange der Index unverändert ist. Dies leert diesen Cache.</translation>
    </message>
    <message>
        <source>Title of the crawl</source>
        <translation>Titel des Crawls</translation>
    </message>
    <message>
        <source>Shown in the list of crawls. If empty, the profile&apos;s name or the first host.</source>
        <translation>Erscheint in der Liste der Crawls. Wenn leer, der Name des Profils oder der erste Host.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>A note that is shown with the crawl.</source>
        <translation>Eine Notiz, die beim Crawl angezeigt wird.</translation>
    </message>
    <message>
        <source>Must be indexed</source>
        <translation>Muss indexiert werden</translation>
    </message>
    <message>
        <source>Pinned URLs, which the preview checks. They do not change the crawl.</source>
        <translation>Vorgegebene URLs, die die Vorschau prüft. Sie ändern den Crawl nicht.</translation>
    </message>
    <message>
        <source>Must be skipped</source>
        <translation>Muss ausgelassen werden</translation>
    </message>
    <message>
        <source>Pinned URLs that must stay out of the index. The preview checks them.</source>
        <translation>Vorgegebene URLs, die nicht in den Index dürfen. Die Vorschau prüft sie.</translation>
    </message>
    <message>
        <source>Never load them again</source>
        <translation>Nie wieder laden</translation>
    </message>
    <message>
        <source>Check them again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Never; ask the server</source>
        <translation>Nie; den Server fragen</translation>
    </message>
    <message>
        <source>While it is fresh</source>
        <translation>Solange sie frisch ist</translation>
    </message>
    <message>
        <source>Whenever there is one</source>
        <translation>Immer, wenn es eine gibt</translation>
    </message>
    <message>
        <source>Always; stay offline</source>
        <translation>Immer; offline bleiben</translation>
    </message>
    <message>
        <source>Crawlwright</source>
        <translation>Crawlwright</translation>
    </message>
    <message>
        <source>Googlebot</source>
        <translation>Googlebot</translation>
    </message>
    <message>
        <source>A browser</source>
        <translation>Ein Browser</translation>
    </message>
    <message>
        <source>My own name</source>
        <translation>Mein eigener Name</translation>
    </message>
    <message>
        <source>As the server sends them</source>
        <translation>Wie der Server sie sendet</translation>
    </message>
    <message>
        <source>After running their JavaScript</source>
        <translation>Nach Ausführen ihres JavaScripts</translation>
    </message>
    <message>
        <source>Known pages</source>
        <translation>Bekannte Seiten</translation>
    </message>
    <message>
        <source>reload asks whether each has changed; nodoubles does not. Either way, an unchanged page is judged under this profile and gives its stored links.</source>
        <translation>reload fragt bei jeder, ob sie sich geändert hat; nodoubles nicht. In beiden Fällen wird eine unveränderte Seite nach diesem Profil beurteilt und liefert ihre gespeicherten Links.</translation>
    </message>
    <message>
        <source>Any age</source>
        <translation>Jedes Alter</translation>
    </message>
    <message>
        <source>Only if older than</source>
        <translation>Nur wenn älter als</translation>
    </message>
    <message>
        <source>Pages that were checked more recently are skipped as known; 0 checks all.</source>
        <translation>Später geprüfte Seiten werden als bekannt ausgelassen; 0 prüft alle.</translation>
    </message>
    <message>
        <source>Use a stored copy</source>
        <translation>Gespeicherte Kopie nutzen</translation>
    </message>
    <message>
        <source>iffresh follows RFC 9111. Under cacheonly no connection is opened, and a page without a copy fails.</source>
        <translation>iffresh folgt RFC 9111. Bei cacheonly wird keine Verbindung geöffnet, und eine Seite ohne Kopie schlägt fehl.</translation>
    </message>
    <message>
        <source>Keep a copy of each page</source>
        <translation>Von jeder Seite eine Kopie behalten</translation>
    </message>
    <message>
        <source>Store each page as it was sent, unless it says noarchive. The cache policies and the search page use the copy.</source>
        <translation>Speichert jede Seite wie gesendet, außer sie sagt noarchive. Die Cache-Regeln und die Suchseite nutzen die Kopie.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Wait between requests</source>
        <translation>Wartezeit zwischen Anfragen</translation>
    </message>
    <message>
        <source>The least wait after a host&apos;s response. A longer Crawl-delay in robots.txt wins. Public hosts get at least 100 ms.</source>
        <translation>Die kürzeste Wartezeit nach der Antwort eines Hosts. Ein längeres Crawl-delay in der robots.txt geht vor. Für öffentliche Hosts gelten mindestens 100 ms.</translation>
    </message>
    <message>
        <source>Latency factor</source>
        <translation>Latenzfaktor</translation>
    </message>
    <message>
        <source>Wait at least this many times the host&apos;s mean response time, so that a slow server is asked less often.</source>
        <translation>Wartet mindestens dieses Vielfache der mittleren Antwortzeit des Hosts, damit ein langsamer Server seltener gefragt wird.</translation>
    </message>
    <message>
        <source>Requests at once per host</source>
        <translation>Gleichzeitige Anfragen pro Host</translation>
    </message>
    <message>
        <source>A host is a name, whatever the scheme, port or www. Public hosts get at most 4, and a host with a Crawl-delay gets 1.</source>
        <translation>Ein Host ist ein Name, unabhängig von Schema, Port und www. Öffentliche Hosts erhalten höchstens 4, ein Host mit Crawl-delay erhält 1.</translation>
    </message>
    <message>
        <source>Requests at once in all</source>
        <translation>Gleichzeitige Anfragen insgesamt</translation>
    </message>
    <message>
        <source>The most requests that the crawl has in flight, over all hosts.</source>
        <translation>Wie viele Anfragen des Crawls höchstens laufen, über alle Hosts.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Pages per minute</source>
        <translation>Seiten pro Minute</translation>
    </message>
    <message>
        <source>The most pages that the crawl asks for in a minute, over all hosts; 0 means no limit. The setting crawlingPerformance=minimum stands for 10 pages on 1 connection, and maximum for no limit on 1,000.</source>
        <translation>Wie viele Seiten der Crawl höchstens pro Minute anfragt, über alle Hosts; 0 heißt unbegrenzt. Die Einstellung crawlingPerformance=minimum steht für 10 Seiten über 1 Verbindung, maximum für unbegrenzt über 1.000.</translation>
    </message>
    <message>
        <source>Load on remote workers</source>
        <translation>Auf entfernten Workern laden</translation>
    </message>
    <message>
        <source>Hands the pages to the workers at the Redis server in the workspace&apos;s settings. Hosts with a login, a browser or a proxy, and files, stay on this machine.</source>
        <translation>Übergibt die Seiten den Workern am Redis-Server aus den Einstellungen des Arbeitsbereichs. Hosts mit Anmeldung, Browser oder Proxy sowie Dateien bleiben auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Introduce the crawler as</source>
        <translation>Crawler ausgeben als</translation>
    </message>
    <message>
        <source>Sets the User-Agent header, and the name under which robots.txt is read. robots.txt is obeyed under every one.</source>
        <translation>Bestimmt den User-Agent-Header und den Namen, unter dem die robots.txt gelesen wird. Beachtet wird sie unter jedem.</translation>
    </message>
    <message>
        <source>User-Agent header</source>
        <translation>User-Agent-Header</translation>
    </message>
    <message>
        <source>Sent with every request.</source>
        <translation>Wird mit jeder Anfrage gesendet.</translation>
    </message>
    <message>
        <source>Name in robots.txt</source>
        <translation>Name in der robots.txt</translation>
    </message>
    <message>
        <source>The group of robots.txt, and the meta tags, that apply. If empty, crawlwright.</source>
        <translation>Die Gruppe der robots.txt und die Meta-Tags, die gelten. Wenn leer, crawlwright.</translation>
    </message>
    <message>
        <source>Read pages</source>
        <translation>Seiten lesen</translation>
    </message>
    <message>
        <source>chrome runs each HTML page in the installed Chromium or Chrome, which is much slower. Its requests obey the same rules; images, fonts and media are not loaded.</source>
        <translation>chrome führt jede HTML-Seite im installierten Chromium oder Chrome aus, was viel langsamer ist. Dessen Anfragen folgen denselben Regeln; Bilder, Schriften und Medien werden nicht geladen.</translation>
    </message>
    <message>
        <source>Hold links that act</source>
        <translation>Links mit Aktionen zurückhalten</translation>
    </message>
    <message>
        <source>On a host with a login or cookies, hold URLs that look like logging out, deleting or unsubscribing, or that carry a CSRF token. Forms are never submitted.</source>
        <translation>Hält auf einem Host mit Anmeldung oder Cookies URLs zurück, die nach Abmelden, Löschen oder Abbestellen aussehen oder ein CSRF-Token tragen. Formulare werden nie abgeschickt.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>How long a transfer or a page&apos;s scripts may make no progress, and how long a document may take to read. A whole transfer gets 20 times as long.</source>
        <translation>Wie lange ein Abruf oder die Skripte einer Seite ohne Fortschritt bleiben dürfen, und wie lange das Lesen eines Dokuments dauern darf. Ein ganzer Abruf hat 20-mal so lange.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How often a passing failure is tried again, with growing waits. Lookup and connection failures count against the host, not against a URL.</source>
        <translation>Wie oft ein vorübergehender Fehlschlag wiederholt wird, mit wachsenden Wartezeiten. Fehler bei Namensauflösung und Verbindung zählen für den Host, nicht für eine URL.</translation>
    </message>
    <message>
        <source>Longest wait for a host</source>
        <translation>Längste Wartezeit für einen Host</translation>
    </message>
    <message>
        <source>A host that asks for a longer wait, by Crawl-delay or Retry-After, has its URLs held. Resuming tries again.</source>
        <translation>Verlangt ein Host mit Crawl-delay oder Retry-After mehr, werden seine URLs zurückgehalten. Beim Fortsetzen wird es erneut versucht.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Largest page</source>
        <translation>Größte Seite</translation>
    </message>
    <message>
        <source>A page or sitemap that is larger than this after decompression fails.</source>
        <translation>Eine Seite oder Sitemap, die entpackt größer ist, schlägt fehl.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>When the crawl has finished</source>
        <translation>Wenn der Crawl fertig ist</translation>
    </message>
    <message>
        <source>As the crawl runs</source>
        <translation>Während der Crawl läuft</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>hourly, daily, weekly, monthly, or an interval such as 30m, 12h or 3d. &quot;keep fresh every 7 days&quot; also checks the known pages that are no longer linked. It acts for the profiles saved in the workspace, while the window or serve is running.</source>
        <translation>hourly, daily, weekly, monthly oder ein Abstand wie 30m, 12h oder 3d. „keep fresh every 7 days“ prüft auch die bekannten Seiten, die nicht mehr verlinkt sind. Das wirkt für die im Arbeitsbereich gespeicherten Profile, solange das Fenster oder serve läuft.</translation>
    </message>
    <message>
        <source>Schedule is switched on</source>
        <translation>Zeitplan ist eingeschaltet</translation>
    </message>
    <message>
        <source>When off, the schedule is kept but starts nothing. Imported schedules begin like that.</source>
        <translation>Wenn aus, bleibt der Zeitplan erhalten, startet aber nichts. Importierte Zeitpläne beginnen so.</translation>
    </message>
    <message>
        <source>Scheduled runs to keep</source>
        <translation>Aufzubewahrende Läufe</translation>
    </message>
    <message>
        <source>Older runs are deleted with their logs. Their documents stay, and so do crawls that were started by hand.</source>
        <translation>Ältere Läufe werden samt Protokoll gelöscht. Ihre Dokumente bleiben, ebenso von Hand gestartete Crawls.</translation>
    </message>
    <message>
        <source>Solr collection</source>
        <translation>Solr-Collection</translation>
    </message>
    <message>
        <source>The address of the collection that this profile&apos;s documents are flushed to.</source>
        <translation>Die Adresse der Collection, an die die Dokumente dieses Profils übertragen werden.</translation>
    </message>
    <message>
        <source>Solr user</source>
        <translation>Solr-Benutzer</translation>
    </message>
    <message>
        <source>For Basic authentication.</source>
        <translation>Für die Basic-Authentifizierung.</translation>
    </message>
    <message>
        <source>Solr password variable</source>
        <translation>Variable für das Solr-Passwort</translation>
    </message>
    <message>
        <source>The environment variable that holds the password. If empty, the keychain does: enter it in the Solr dialog.</source>
        <translation>Die Umgebungsvariable mit dem Passwort. Wenn leer, liegt es im Schlüsselbund: Geben Sie es im Solr-Dialog ein.</translation>
    </message>
    <message>
        <source>Flush to Solr</source>
        <translation>An Solr übertragen</translation>
    </message>
    <message>
        <source>A flush sends what was added, changed or removed since the last one.</source>
        <translation>Eine Übertragung sendet, was seit der letzten hinzukam, geändert oder entfernt wurde.</translation>
    </message>
    <message>
        <source>The URLs below</source>
        <translation>Den URLs unten</translation>
    </message>
    <message>
        <source>All links on the pages below</source>
        <translation>Allen Links auf den Seiten unten</translation>
    </message>
    <message>
        <source>A sitemap or feed</source>
        <translation>Einer Sitemap oder einem Feed</translation>
    </message>
    <message>
        <source>A list of URLs</source>
        <translation>Einer Liste von URLs</translation>
    </message>
    <message>
        <source>The same host and port</source>
        <translation>Derselbe Host und Port</translation>
    </message>
    <message>
        <source>The whole site, with or without www</source>
        <translation>Die ganze Website, mit oder ohne www</translation>
    </message>
    <message>
        <source>The site and its subdomains</source>
        <translation>Die Website und ihre Subdomains</translation>
    </message>
    <message>
        <source>Only below the start folder</source>
        <translation>Nur unterhalb des Startordners</translation>
    </message>
    <message>
        <source>Anywhere the links lead</source>
        <translation>Wohin die Links auch führen</translation>
    </message>
    <message>
        <source>Start fro&amp;m</source>
        <translation>Beginnen &amp;mit</translation>
    </message>
    <message>
        <source>url: the start URLs themselves. sitelist: every link on those pages. sitemap: the entries of a sitemap, whose links are not followed. file: a list of URLs. Listed URLs are subject to every exclusion.</source>
        <translation>url: die Start-URLs selbst. sitelist: jeder Link auf diesen Seiten. sitemap: die Einträge einer Sitemap, deren Links nicht verfolgt werden. file: eine Liste von URLs. Für gelistete URLs gelten alle Ausschlüsse.</translation>
    </message>
    <message>
        <source>Start &amp;URLs</source>
        <translation>Start-&amp;URLs</translation>
    </message>
    <message>
        <source>One address per line: http, https (assumed without a scheme), ftp, smb or file. They are always loaded again, and are exempt from the URL filters, but not from robots.txt.</source>
        <translation>Eine Adresse pro Zeile: http, https (gilt ohne Schema), ftp, smb oder file. Sie werden immer neu geladen und sind von den URL-Filtern ausgenommen, nicht aber von der robots.txt.</translation>
    </message>
    <message>
        <source>Sitemap</source>
        <translation>Sitemap</translation>
    </message>
    <message>
        <source>A sitemap, sitemap index, text list, RSS or Atom feed, gzipped or not. It may be relative to the first start URL. If empty, the sitemaps in the robots.txt of the start URLs are used, or else /sitemap.xml.</source>
        <translation>Sitemap, Sitemap-Index, Textliste, RSS- oder Atom-Feed, mit oder ohne gzip. Darf relativ zur ersten Start-URL sein. Wenn leer, gelten die Sitemaps in der robots.txt der Start-URLs, sonst /sitemap.xml.</translation>
    </message>
    <message>
        <source>List file</source>
        <translation>Listendatei</translation>
    </message>
    <message>
        <source>One URL per line, a CSV table with a URL column, or a bookmarks file. Blank lines and # comments are skipped, and unusable lines are reported.</source>
        <translation>Eine URL pro Zeile, eine CSV-Tabelle mit URL-Spalte oder eine Lesezeichendatei. Leerzeilen und #-Kommentare werden übersprungen, unbrauchbare Zeilen gemeldet.</translation>
    </message>
    <message>
        <source>Or paste the list</source>
        <translation>Oder Liste einfügen</translation>
    </message>
    <message>
        <source>The content of a list, used if no file is named. It is saved in the profile.</source>
        <translation>Der Inhalt einer Liste; gilt, wenn keine Datei genannt ist. Er wird im Profil gespeichert.</translation>
    </message>
    <message>
        <source>R&amp;ange</source>
        <translation>Be&amp;reich</translation>
    </message>
    <message>
        <source>How far from the start points the crawl may go. For the start folder, a last segment without a dot counts as a folder.</source>
        <translation>Wie weit sich der Crawl von den Startpunkten entfernen darf. Beim Startordner zählt ein letztes Segment ohne Punkt als Ordner.</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Start points only</source>
        <translation>Nur Startpunkte</translation>
    </message>
    <message>
        <source>Maximum &amp;depth</source>
        <translation>Größte &amp;Tiefe</translation>
    </message>
    <message>
        <source>The most links between a start point and a page, by the shortest path. Redirects and canonical links cost no depth. From a sitemap, the depth is always 0.</source>
        <translation>Wie viele Links höchstens zwischen einem Startpunkt und einer Seite liegen, auf dem kürzesten Weg. Weiterleitungen und kanonische Links kosten keine Tiefe. Aus einer Sitemap ist die Tiefe immer 0.</translation>
    </message>
    <message>
        <source>pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page &amp;limit</source>
        <translation>Seiten&amp;limit</translation>
    </message>
    <message>
        <source>The crawl finishes after loading this many pages; 0 means no limit. The rest stay queued, and resuming with a higher limit goes on.</source>
        <translation>Der Crawl endet nach so vielen geladenen Seiten; 0 heißt unbegrenzt. Der Rest bleibt in der Warteschlange, und mit einem höheren Limit geht es weiter.</translation>
    </message>
    <message>
        <source>Add the sitemaps named in robots.txt</source>
        <translation>Sitemaps aus der robots.txt hinzunehmen</translation>
    </message>
    <message>
        <source>Their entries start at depth 0, and are subject to the range and the filters.</source>
        <translation>Ihre Einträge beginnen bei Tiefe 0 und unterliegen dem Bereich und den Filtern.</translation>
    </message>
    <message>
        <source>Follow frames</source>
        <translation>Frames folgen</translation>
    </message>
    <message>
        <source>Load the pages in frame, iframe, embed and object elements.</source>
        <translation>Lädt die Seiten in frame-, iframe-, embed- und object-Elementen.</translation>
    </message>
    <message>
        <source>Obey nofollow</source>
        <translation>nofollow beachten</translation>
    </message>
    <message>
        <source>Skip links marked rel=nofollow, and the links of pages whose robots meta tag or X-Robots-Tag header says nofollow.</source>
        <translation>Lässt Links mit rel=nofollow aus, ebenso die Links von Seiten, deren robots-Meta-Tag oder X-Robots-Tag-Header nofollow sagt.</translation>
    </message>
    <message>
        <source>Take links only from</source>
        <translation>Links nur übernehmen von</translation>
    </message>
    <message>
        <source>Links are followed only from pages whose URL matches, start pages included. Indexing is unaffected.</source>
        <translation>Links werden nur von Seiten mit passender URL verfolgt, Startseiten eingeschlossen. Die Indexierung ist nicht betroffen.</translation>
    </message>
    <message>
        <source>Take no links from</source>
        <translation>Keine Links übernehmen von</translation>
    </message>
    <message>
        <source>No links are followed from pages whose URL matches. Indexing is unaffected.</source>
        <translation>Von Seiten mit passender URL werden keine Links verfolgt. Die Indexierung ist nicht betroffen.</translation>
    </message>
    <message>
        <source>Ignore the depth on</source>
        <translation>Tiefe ignorieren auf</translation>
    </message>
    <message>
        <source>The links of a page whose own URL matches are followed at any depth. The links need not match.</source>
        <translation>Die Links einer Seite, deren eigene URL passt, werden in jeder Tiefe verfolgt. Die Links selbst müssen nicht passen.</translation>
    </message>
    <message>
        <source>Remove these parameters</source>
        <translation>Diese Parameter entfernen</translation>
    </message>
    <message>
        <source>Names to take out of queries and ;name=value path parts, in any letter case. A final * stands for any ending.</source>
        <translation>Namen, die aus Abfrageteilen und ;name=wert-Pfadteilen entfernt werden, in jeder Schreibweise. Ein * am Ende steht für jede Endung.</translation>
    </message>
    <message>
        <source>Sort parameters by name</source>
        <translation>Parameter nach Namen sortieren</translation>
    </message>
    <message>
        <source>Makes ?a=1&amp;b=2 and ?b=2&amp;a=1 one URL.</source>
        <translation>Macht ?a=1&amp;b=2 und ?b=2&amp;a=1 zu einer URL.</translation>
    </message>
    <message>
        <source>Spread over the folders</source>
        <translation>Über die Ordner verteilen</translation>
    </message>
    <message>
        <source>Load a few pages of every folder before more of any, so that a crawl with a page limit sees all parts of a site. It is slower. A probe does this.</source>
        <translation>Lädt aus jedem Ordner einige Seiten, bevor es in einem weitergeht, damit ein Crawl mit Seitenlimit alle Teile einer Website sieht. Das ist langsamer. Eine Erkundung macht es so.</translation>
    </message>
    <message>
        <source>Load only URLs that match</source>
        <translation>Nur passende URLs laden</translation>
    </message>
    <message>
        <source>Empty accepts everything. The range applies as well. A page that is not loaded gives no links, so to keep only some pages, use an index filter instead.</source>
        <translation>Leer lässt alles zu. Der Bereich gilt zusätzlich. Eine nicht geladene Seite liefert keine Links; um nur manche Seiten zu behalten, nutzen Sie daher besser einen Indexfilter.</translation>
    </message>
    <message>
        <source>Never load URLs that match</source>
        <translation>Passende URLs nie laden</translation>
    </message>
    <message>
        <source>A URL that matches is not requested.</source>
        <translation>Eine passende URL wird nicht angefragt.</translation>
    </message>
    <message>
        <source>Load URLs with a query</source>
        <translation>URLs mit Abfrageteil laden</translation>
    </message>
    <message>
        <source>When off, URLs with ?name=value or ;name=value are not loaded.</source>
        <translation>Wenn aus, werden URLs mit ?name=wert oder ;name=wert nicht geladen.</translation>
    </message>
    <message>
        <source>Most parameters in a query</source>
        <translation>Höchstzahl an Parametern</translation>
    </message>
    <message>
        <source>URLs with more are not loaded, which tames combinable filters; 0 means no limit.</source>
        <translation>URLs mit mehr werden nicht geladen, was kombinierbare Filter zähmt; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Go by content type, not by extension</source>
        <translation>Nach Inhaltstyp gehen, nicht nach Endung</translation>
    </message>
    <message>
        <source>Request links that end in .zip, .png and the like too, in case they are pages. The transfer ends once the type is known.</source>
        <translation>Fragt auch Links auf .zip, .png und dergleichen an, falls es Seiten sind. Der Abruf endet, sobald der Typ bekannt ist.</translation>
    </message>
    <message>
        <source>Check links that leave the range</source>
        <translation>Links prüfen, die den Bereich verlassen</translation>
    </message>
    <message>
        <source>Ask for their status (HEAD, then GET) without following or indexing them.</source>
        <translation>Fragt ihren Status ab (HEAD, dann GET), ohne sie zu verfolgen oder zu indexieren.</translation>
    </message>
    <message>
        <source>Check images, scripts and downloads</source>
        <translation>Bilder, Skripte und Downloads prüfen</translation>
    </message>
    <message>
        <source>Ask for their status (HEAD, then GET) without indexing them.</source>
        <translation>Fragt ihren Status ab (HEAD, dann GET), ohne sie zu indexieren.</translation>
    </message>
    <message>
        <source>Hold suspected traps</source>
        <translation>Mutmaßliche Fallen zurückhalten</translation>
    </message>
    <message>
        <source>Hold a group of URLs that keeps growing but brings little new text, such as a calendar. They are never dropped: you release or exclude them.</source>
        <translation>Hält eine Gruppe von URLs zurück, die immer weiter wächst, aber wenig neuen Text bringt, etwa einen Kalender. Verworfen werden sie nie: Sie geben sie frei oder schließen sie aus.</translation>
    </message>
    <message>
        <source>Rules for single hosts</source>
        <translation>Regeln für einzelne Hosts</translation>
    </message>
    <message>
        <source>Limit the pages of each host</source>
        <translation>Seiten je Host begrenzen</translation>
    </message>
    <message>
        <source>Turns on the limit per host.</source>
        <translation>Schaltet das Limit pro Host ein.</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Limit per host</source>
        <translation>Limit pro Host</translation>
    </message>
    <message>
        <source>The most URLs that are queued for one host name; 0 means no limit.</source>
        <translation>Wie viele URLs höchstens für einen Hostnamen eingereiht werden; 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Stop taking on new hosts</source>
        <translation>Aufnahme neuer Hosts begrenzen</translation>
    </message>
    <message>
        <source>The Auto-Dom-Filter: only hosts that are found near a start point are crawled, but those to the full depth.</source>
        <translation>Der Auto-Dom-Filter: Nur Hosts, die nahe einem Startpunkt gefunden werden, werden gecrawlt, diese aber in voller Tiefe.</translation>
    </message>
    <message>
        <source>Take new hosts up to</source>
        <translation>Neue Hosts aufnehmen bis</translation>
    </message>
    <message>
        <source>A host is crawled if one of its URLs is at this depth or less.</source>
        <translation>Ein Host wird gecrawlt, wenn eine seiner URLs höchstens in dieser Tiefe liegt.</translation>
    </message>
    <message>
        <source>Only IP addresses that match</source>
        <translation>Nur passende IP-Adressen</translation>
    </message>
    <message>
        <source>Tested on the host&apos;s address, as text. Start URLs are exempt.</source>
        <translation>Geprüft wird die Adresse des Hosts, als Text. Start-URLs sind ausgenommen.</translation>
    </message>
    <message>
        <source>Never IP addresses that match</source>
        <translation>Nie passende IP-Adressen</translation>
    </message>
    <message>
        <source>Only hosts in certain countries</source>
        <translation>Nur Hosts in bestimmten Ländern</translation>
    </message>
    <message>
        <source>Needs the package libloc-database. An address whose country is unknown passes, and start URLs are exempt.</source>
        <translation>Braucht das Paket libloc-database. Eine Adresse mit unbekanntem Land besteht, und Start-URLs sind ausgenommen.</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Two-letter codes. Empty accepts every country.</source>
        <translation>Codes aus zwei Buchstaben. Leer lässt jedes Land zu.</translation>
    </message>
    <message>
        <source>Host overrides</source>
        <translation>Host-Umlenkungen</translation>
    </message>
    <message>
        <source>Lines of name=address, like a hosts file. The address may be a private one, and is reached without a proxy.</source>
        <translation>Zeilen der Form Name=Adresse, wie in einer hosts-Datei. Die Adresse darf privat sein und wird ohne Proxy erreicht.</translation>
    </message>
    <message>
        <source>Start points and limits</source>
        <translation>Startpunkte und Grenzen</translation>
    </message>
    <message>
        <source>Finding links</source>
        <translation>Links finden</translation>
    </message>
    <message>
        <source>Which URLs are loaded</source>
        <translation>Welche URLs geladen werden</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Known pages and the cache</source>
        <translation>Bekannte Seiten und Cache</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Reading a page</source>
        <translation>Eine Seite lesen</translation>
    </message>
    <message>
        <source>What is indexed</source>
        <translation>Was indexiert wird</translation>
    </message>
    <message>
        <source>Clean-up, notes and pins</source>
        <translation>Aufräumen, Notizen und Vorgaben</translation>
    </message>
    <message>
        <source>Schedule and Solr</source>
        <translation>Zeitplan und Solr</translation>
    </message>
    <message>
        <source>This says &quot;anything but&quot;, which is what a must-not-match pattern does.</source>
        <translation>Das besagt „alles außer“, und dafür ist ein Ausschlussmuster da.</translation>
    </message>
    <message>
        <source>Patterns are written without slashes and flags, and always ignore case.</source>
        <translation>Muster werden ohne Schrägstriche und Flags geschrieben und ignorieren immer die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>In a pattern, &quot;anything&quot; is written .* and not *.</source>
        <translation>In einem Muster schreibt man „beliebig“ als .* und nicht als *.</translation>
    </message>
    <message>
        <source>A pasted URL matches only itself, and not the pages below it.</source>
        <translation>Eine eingefügte URL passt nur auf sich selbst, nicht auf die Seiten darunter.</translation>
    </message>
    <message>
        <source>In a pasted URL, characters such as . ? and + have a special meaning.</source>
        <translation>In einer eingefügten URL haben Zeichen wie . ? und + eine besondere Bedeutung.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Vorschlag: %2</translation>
    </message>
    <message>
        <source>This matches only part of the text, but a pattern must match all of it.</source>
        <translation>Das passt nur auf einen Teil des Textes, ein Muster muss aber auf den ganzen passen.</translation>
    </message>
    <message>
        <source>The pattern is longer than %L1 characters.</source>
        <translation>Das Muster ist länger als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern: %2.</source>
        <translation>„%1“ ist kein gültiges Muster: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid pattern: %2, at &quot;%3&quot; (position %4).</source>
        <translation>„%1“ ist kein gültiges Muster: %2, bei „%3“ (Position %4).</translation>
    </message>
    <message>
        <source>There are more than %L1 patterns.</source>
        <translation>Es sind mehr als %L1 Muster.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>YaCy does not have these options, and will ignore them: %1.</source>
        <translation>YaCy kennt diese Optionen nicht und wird sie ignorieren: %1.</translation>
    </message>
    <message>
        <source>Expected a list of strings.</source>
        <translation>Erwartet wird eine Liste von Zeichenketten.</translation>
    </message>
    <message>
        <source>Expected a single value.</source>
        <translation>Erwartet wird ein einzelner Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of format, name and options.</source>
        <translation>„%1“ ist keines von format, name und options.</translation>
    </message>
    <message>
        <source>Profile format %1 needs a newer Crawlwright.</source>
        <translation>Das Profilformat %1 braucht ein neueres Crawlwright.</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be the number %1.</source>
        <translation>„format“ muss die Zahl %1 sein.</translation>
    </message>
    <message>
        <source>&quot;name&quot; must be a string.</source>
        <translation>„name“ muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>A profile needs an object named &quot;options&quot;.</source>
        <translation>Ein Profil braucht ein Objekt namens „options“.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>a closing bracket has no opening one</source>
        <translation>zu einer schließenden Klammer fehlt die öffnende</translation>
    </message>
    <message>
        <source>Not a valid query, near position %1: %2.</source>
        <translation>Keine gültige Abfrage, nahe Position %1: %2.</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <translation>die Klammern sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>AND or OR has nothing before it</source>
        <translation>vor AND oder OR steht nichts</translation>
    </message>
    <message>
        <source>a term is missing</source>
        <translation>ein Begriff fehlt</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;. The fields are %2</source>
        <translation>es gibt kein Feld „%1“. Die Felder sind %2</translation>
    </message>
    <message>
        <source>fuzzy and proximity searches (~) are not supported</source>
        <translation>unscharfe Suche und Umgebungssuche (~) werden nicht unterstützt</translation>
    </message>
    <message>
        <source>a bracket is not closed</source>
        <translation>eine Klammer ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a quotation mark is not closed</source>
        <translation>ein Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>a regular expression must end with /</source>
        <translation>ein regulärer Ausdruck muss mit / enden</translation>
    </message>
    <message>
        <source>a term is missing, or a special character needs a backslash</source>
        <translation>ein Begriff fehlt, oder ein Sonderzeichen braucht einen Backslash</translation>
    </message>
    <message>
        <source>a range is written [from TO to]</source>
        <translation>einen Bereich schreibt man [von TO bis]</translation>
    </message>
    <message>
        <source>a number or date takes a range such as [1 TO 9], not a pattern</source>
        <translation>eine Zahl oder ein Datum braucht einen Bereich wie [1 TO 9], kein Muster</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date such as 2026-03-02, 2026-03-02T10:00:00Z or NOW-7DAYS</source>
        <translation>„%1“ ist kein Datum wie 2026-03-02, 2026-03-02T10:00:00Z oder NOW-7DAYS</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a schedule. Write hourly, daily, weekly, monthly, an interval such as 30m, 12h or 3d, &quot;daily at 03:00&quot; or &quot;keep fresh every 7 days&quot;.</source>
        <translation>„%1“ ist kein Zeitplan. Schreiben Sie hourly, daily, weekly, monthly, einen Abstand wie 30m, 12h oder 3d, „daily at 03:00“ oder „keep fresh every 7 days“.</translation>
    </message>
    <message>
        <source>Whole site</source>
        <translation>Ganze Website</translation>
    </message>
    <message>
        <source>One section of a site</source>
        <translation>Ein Abschnitt einer Website</translation>
    </message>
    <message>
        <source>Only the start pages</source>
        <translation>Nur die Startseiten</translation>
    </message>
    <message>
        <source>The pages in the sitemap</source>
        <translation>Die Seiten der Sitemap</translation>
    </message>
    <message>
        <source>Wide survey</source>
        <translation>Breiter Überblick</translation>
    </message>
    <message>
        <source>My own site, at full speed</source>
        <translation>Meine eigene Website, mit vollem Tempo</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Schonend</translation>
    </message>
    <message>
        <source>Find broken links</source>
        <translation>Defekte Links finden</translation>
    </message>
    <message>
        <source>Documents, not web pages</source>
        <translation>Dokumente statt Webseiten</translation>
    </message>
    <message>
        <source>New pages only</source>
        <translation>Nur neue Seiten</translation>
    </message>
    <message>
        <source>Replay from stored copies</source>
        <translation>Aus gespeicherten Kopien wiederholen</translation>
    </message>
    <message>
        <source>crawlingPerformance: &quot;%1&quot; is not one of minimum, maximum and custom.</source>
        <translation>crawlingPerformance: „%1“ ist keines von minimum, maximum und custom.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form NAME=VALUE.</source>
        <translation>„%1“ hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>The address holds a login. Give it as solrUser and solrPasswordEnv.</source>
        <translation>Die Adresse enthält eine Anmeldung. Geben Sie sie als solrUser und solrPasswordEnv an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the address of a collection, such as http://localhost:8983/solr/pages.</source>
        <translation>„%1“ ist nicht die Adresse einer Collection, wie http://localhost:8983/solr/pages.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2 MiB.</source>
        <translation>%1 lässt sich nicht lesen: Die Datei ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a text file. Save it as UTF-8 text or CSV.</source>
        <translation>%1 lässt sich nicht lesen: Es ist keine Textdatei. Speichern Sie sie als UTF-8-Text oder CSV.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a web address.</source>
        <translation>„%1“ ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Further unusable lines: %1.</source>
        <translation>Weitere unbrauchbare Zeilen: %1.</translation>
    </message>
    <message>
        <source>The list holds no usable URL.</source>
        <translation>Die Liste enthält keine brauchbare URL.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 could both hold the URLs. Give only one of them the heading &quot;URL&quot;.</source>
        <translation>Die Spalten %1 und %2 könnten beide die URLs enthalten. Geben Sie nur einer die Überschrift „URL“.</translation>
    </message>
    <message>
        <source>It is unclear whether &quot;%1&quot; is part of the URLs or separates columns. Add a first line with the heading &quot;URL&quot;, and one for each further column.</source>
        <translation>Es ist unklar, ob „%1“ zu den URLs gehört oder Spalten trennt. Fügen Sie eine erste Zeile mit der Überschrift „URL“ und einer für jede weitere Spalte hinzu.</translation>
    </message>
    <message>
        <source>Column %1 holds no URL.</source>
        <translation>Spalte %1 enthält keine URL.</translation>
    </message>
    <message>
        <source>Choose a file of URLs, or paste a list.</source>
        <translation>Wählen Sie eine Datei mit URLs, oder fügen Sie eine Liste ein.</translation>
    </message>
    <message>
        <source>Give at least one URL to start from.</source>
        <translation>Geben Sie mindestens eine Start-URL an.</translation>
    </message>
    <message>
        <source>Give the User-Agent header of your own agent.</source>
        <translation>Geben Sie den User-Agent-Header Ihres eigenen Agenten an.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>Es gibt keine Option „%1“.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. Similar names: %2.</source>
        <translation>Es gibt keine Option „%1“. Ähnliche Namen: %2.</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>Weitere Probleme: %1.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON. Correct or delete it.</source>
        <translation>%1 ist kein gültiges JSON. Korrigieren oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the form</source>
        <translation>das Formular</translation>
    </message>
    <message>
        <source>recrawlIfOlder: the fixed date %1 became its age today, in days: %2.</source>
        <translation>recrawlIfOlder: Aus dem festen Datum %1 wurde sein heutiges Alter in Tagen: %2.</translation>
    </message>
    <message>
        <source>The XML holds no start URLs. Check the guess: %1</source>
        <translation>Das XML enthält keine Start-URLs. Prüfen Sie die Vermutung: %1</translation>
    </message>
    <message>
        <source>The XML does not hold the start mode, deletion, canonical rule, valency, vocabularies or time zone.</source>
        <translation>Das XML enthält weder Startart noch Löschung, Canonical-Regel, Valenz, Vokabulare oder Zeitzone.</translation>
    </message>
    <message>
        <source>Line %1 is not valid XML: %2</source>
        <translation>Zeile %1 ist kein gültiges XML: %2</translation>
    </message>
    <message>
        <source>This is not a YaCy crawl start.</source>
        <translation>Das ist kein Crawl-Start von YaCy.</translation>
    </message>
    <message>
        <source>YaCy reads &quot;%1&quot; as off, so it is off.</source>
        <translation>YaCy liest „%1“ als aus, daher ist es aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood, so it is %2, as in YaCy.</source>
        <translation>„%1“ wird nicht verstanden, daher gilt %2, wie in YaCy.</translation>
    </message>
    <message>
        <source>With this empty, YaCy indexes nothing, so indexText is off.</source>
        <translation>Ist dies leer, indexiert YaCy nichts, daher ist indexText aus.</translation>
    </message>
    <message>
        <source>RE2 cannot look around, so the negative part of %1 went to %2.</source>
        <translation>RE2 kann nicht voraus- oder zurückschauen, daher kam der verneinte Teil von %1 nach %2.</translation>
    </message>
    <message>
        <source>The pattern holds a space, which no URL does. The recorded call may have lost a %20.</source>
        <translation>Das Muster enthält ein Leerzeichen, das keine URL hat. Dem aufgezeichneten Aufruf fehlt vielleicht ein %20.</translation>
    </message>
    <message>
        <source>%1: %2 cannot be translated: %3.</source>
        <translation>%1: %2 lässt sich nicht übersetzen: %3.</translation>
    </message>
    <message>
        <source>%1 is written %2 in RE2.</source>
        <translation>%1 schreibt man in RE2 als %2.</translation>
    </message>
    <message>
        <source>This retired option became recrawl=reload. Today&apos;s YaCy ignores it.</source>
        <translation>Aus dieser veralteten Option wurde recrawl=reload. Das heutige YaCy ignoriert sie.</translation>
    </message>
    <message>
        <source>The schedule is not understood, and left out (%1 %2).</source>
        <translation>Der Zeitplan wird nicht verstanden und ausgelassen (%1 %2).</translation>
    </message>
    <message>
        <source>It became the schedule &quot;%1&quot;, switched off (scheduleEnabled).</source>
        <translation>Daraus wurde der Zeitplan „%1“, ausgeschaltet (scheduleEnabled).</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>YaCy ignores robots.txt under this agent. Crawlwright obeys it.</source>
        <translation>YaCy ignoriert mit diesem Agenten die robots.txt. Crawlwright beachtet sie.</translation>
    </message>
    <message>
        <source>The crawl goes by the name crawlwright instead of &quot;%1&quot;.</source>
        <translation>Der Crawl tritt als crawlwright auf statt als „%1“.</translation>
    </message>
    <message>
        <source>YaCy drops this filter in this start mode, so it is left out: %1</source>
        <translation>YaCy verwirft diesen Filter bei dieser Startart, daher ist er ausgelassen: %1</translation>
    </message>
    <message>
        <source>Entries are checked with conditional requests, not skipped by their lastmod.</source>
        <translation>Einträge werden mit bedingten Anfragen geprüft, nicht anhand von lastmod ausgelassen.</translation>
    </message>
    <message>
        <source>%1 was a file on the YaCy peer. It must be on this machine.</source>
        <translation>%1 war eine Datei auf dem YaCy-Peer. Sie muss auf diesem Rechner liegen.</translation>
    </message>
    <message>
        <source>The range is the start URL&apos;s folder. YaCy took the whole URL as a prefix.</source>
        <translation>Der Bereich ist der Ordner der Start-URL. YaCy nahm die ganze URL als Präfix.</translation>
    </message>
    <message>
        <source>The range is the host itself. YaCy also admitted hosts whose names only begin the same.</source>
        <translation>Der Bereich ist der Host selbst. YaCy ließ auch Hosts zu, deren Namen nur gleich beginnen.</translation>
    </message>
    <message>
        <source>In YaCy this pattern widened the range to most of the web. Here both must hold.</source>
        <translation>In YaCy weitete dieses Muster den Bereich auf fast das ganze Web aus. Hier muss beides zutreffen.</translation>
    </message>
    <message>
        <source>YaCy loads what matches this pattern or lies in the range, so the range became a further line of it, and range is wide.</source>
        <translation>YaCy lädt, was auf dieses Muster passt oder im Bereich liegt; daher wurde der Bereich zu einer weiteren Zeile davon, und range ist wide.</translation>
    </message>
    <message>
        <source>YaCy deleted before crawling. Here it happens after a complete crawl, and asks first.</source>
        <translation>YaCy löschte vor dem Crawlen. Hier geschieht es nach einem vollständigen Crawl und mit Rückfrage.</translation>
    </message>
    <message>
        <source>It cannot act with this range, depth, mode or unit, so it is off.</source>
        <translation>Es kann bei diesem Bereich, dieser Tiefe, Startart oder Einheit nicht wirken und ist daher aus.</translation>
    </message>
    <message>
        <source>Pages go to your own workers, if the workspace has a Redis server, and never to YaCy&apos;s peers.</source>
        <translation>Seiten gehen an Ihre eigenen Worker, falls der Arbeitsbereich einen Redis-Server hat, und nie an YaCys Peers.</translation>
    </message>
    <message>
        <source>nodoubles skips known pages. YaCy says the same, but loads them again.</source>
        <translation>nodoubles lässt bekannte Seiten aus. YaCy sagt dasselbe, lädt sie aber erneut.</translation>
    </message>
    <message>
        <source>Content filters also see the title and URL, and their . matches line breaks.</source>
        <translation>Inhaltsfilter sehen auch Titel und URL, und ihr . passt auf Zeilenumbrüche.</translation>
    </message>
    <message>
        <source>The names apply to any element and to tag names too; title and meta tags are always read.</source>
        <translation>Die Namen gelten für jedes Element und auch für Tag-Namen; Titel und Meta-Tags werden immer gelesen.</translation>
    </message>
    <message>
        <source>Unlike YaCy, the crawl follows RFC 9309 in full, retries failures, strips session and tracking parameters, and sends one request at a time to a host.</source>
        <translation>Anders als YaCy folgt der Crawl RFC 9309 vollständig, wiederholt Fehlschläge, entfernt Sitzungs- und Tracking-Parameter und schickt einem Host eine Anfrage nach der anderen.</translation>
    </message>
    <message>
        <source>Crawlwright does not do this, so it is left out.</source>
        <translation>Crawlwright tut das nicht, daher ist es ausgelassen.</translation>
    </message>
    <message>
        <source>Not understood, and left out (%1).</source>
        <translation>Nicht verstanden und ausgelassen (%1).</translation>
    </message>
    <message>
        <source>The site sends the same, and the profile reads it differently.</source>
        <translation>Die Website sendet dasselbe, und das Profil liest es anders.</translation>
    </message>
    <message>
        <source>The profile asks with another agent, login, address or renderer.</source>
        <translation>Das Profil fragt mit anderem Agenten, anderer Anmeldung, Adresse oder anderem Renderer.</translation>
    </message>
    <message>
        <source>The site has changed the page.</source>
        <translation>Die Website hat die Seite geändert.</translation>
    </message>
    <message>
        <source>The site has changed the page, and the profile reads it differently.</source>
        <translation>Die Website hat die Seite geändert, und das Profil liest sie anders.</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>It lies behind %1 (%2)</source>
        <translation>Sie liegt hinter %1 (%2)</translation>
    </message>
    <message>
        <source>A new link on %1 leads to it.</source>
        <translation>Ein neuer Link auf %1 führt dorthin.</translation>
    </message>
    <message>
        <source>The link on %1 that led to it is gone.</source>
        <translation>Der Link auf %1, der dorthin führte, ist weg.</translation>
    </message>
    <message>
        <source>The crawls have different starting points.</source>
        <translation>Die Crawls haben verschiedene Startpunkte.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>All URLs with their outcomes</source>
        <translation>Alle URLs mit ihren Ergebnissen</translation>
    </message>
    <message>
        <source>Documents with their text</source>
        <translation>Dokumente mit ihrem Text</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>Alle Links</translation>
    </message>
    <message>
        <source>Broken links</source>
        <translation>Defekte Links</translation>
    </message>
    <message>
        <source>Blocked links</source>
        <translation>Gesperrte Links</translation>
    </message>
    <message>
        <source>Links not checked</source>
        <translation>Nicht geprüfte Links</translation>
    </message>
    <message>
        <source>Redirect chains</source>
        <translation>Weiterleitungsketten</translation>
    </message>
    <message>
        <source>Duplicate content</source>
        <translation>Doppelte Inhalte</translation>
    </message>
    <message>
        <source>Only in sitemaps</source>
        <translation>Nur in Sitemaps</translation>
    </message>
    <message>
        <source>Removals that wait for approval</source>
        <translation>Entfernungen, die auf Zustimmung warten</translation>
    </message>
    <message>
        <source>Web archive (WARC)</source>
        <translation>Webarchiv (WARC)</translation>
    </message>
    <message>
        <source>XML sitemap</source>
        <translation>XML-Sitemap</translation>
    </message>
    <message>
        <source>The workspace %1 has no crawl yet.</source>
        <translation>Der Arbeitsbereich %1 hat noch keinen Crawl.</translation>
    </message>
    <message>
        <source>The crawl has indexed no web page.</source>
        <translation>Der Crawl hat keine Webseite indexiert.</translation>
    </message>
    <message>
        <source>The crawl has indexed no page of the host &quot;%1&quot;.</source>
        <translation>Der Crawl hat keine Seite des Hosts „%1“ indexiert.</translation>
    </message>
    <message>
        <source>Left out because they are too long or not of the web: %1.</source>
        <translation>Ausgelassen, weil zu lang oder nicht aus dem Web: %1.</translation>
    </message>
    <message>
        <source>The sitemap lists several sites, and search engines expect one.</source>
        <translation>Die Sitemap nennt mehrere Websites, Suchmaschinen erwarten aber eine.</translation>
    </message>
    <message>
        <source>Left out because no copy of them was kept: %1.</source>
        <translation>Ausgelassen, weil keine Kopie behalten wurde: %1.</translation>
    </message>
    <message>
        <source>%1 is the workspace&apos;s own database.</source>
        <translation>%1 ist die Datenbank des Arbeitsbereichs selbst.</translation>
    </message>
    <message>
        <source>Cannot write the export: %1.</source>
        <translation>Der Export lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The sitemap needs several files. Name the first with -o.</source>
        <translation>Die Sitemap braucht mehrere Dateien. Nennen Sie die erste mit -o.</translation>
    </message>
    <message>
        <source>The keychain has no password for the Solr user %1. Enter one in the Solr dialog, or name an environment variable in solrPasswordEnv.</source>
        <translation>Der Schlüsselbund hat kein Passwort für den Solr-Benutzer %1. Geben Sie eines im Solr-Dialog ein, oder nennen Sie in solrPasswordEnv eine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>Solr at %1 does not answer: %2</source>
        <translation>Solr unter %1 antwortet nicht: %2</translation>
    </message>
    <message>
        <source>There seems to be no collection at %1. The server says: %2</source>
        <translation>Unter %1 scheint es keine Collection zu geben. Der Server meldet: %2</translation>
    </message>
    <message>
        <source>Solr at %1 answers with status %2: %3</source>
        <translation>Solr unter %1 antwortet mit Status %2: %3</translation>
    </message>
    <message>
        <source>%1 does not answer as Solr does: %2</source>
        <translation>%1 antwortet nicht wie Solr: %2</translation>
    </message>
    <message>
        <source>Solr at %1 refuses a document: %2</source>
        <translation>Solr unter %1 lehnt ein Dokument ab: %2</translation>
    </message>
    <message>
        <source>Nothing is flushed until you approve or decline the removals of the crawl %1 (%2).</source>
        <translation>Nichts wird übertragen, bis Sie den Entfernungen des Crawls %1 (%2) zustimmen oder sie ablehnen.</translation>
    </message>
    <message>
        <source>Nothing is flushed until the crawl %1 (%2) has ended, because it may remove more than a fifth of its documents.</source>
        <translation>Nichts wird übertragen, bis der Crawl %1 (%2) zu Ende ist, weil er mehr als ein Fünftel seiner Dokumente entfernen könnte.</translation>
    </message>
    <message>
        <source>Documents sent to Solr: %L1. Deleted there: %L2.</source>
        <translation>An Solr gesendete Dokumente: %L1. Dort gelöscht: %L2.</translation>
    </message>
    <message>
        <source>its record of flushes in %1 fails: %2</source>
        <translation>seine Aufzeichnung der Übertragungen in %1 schlägt fehl: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written</source>
        <translation>%1 ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>Description: %1</source>
        <translation>Beschreibung: %1</translation>
    </message>
    <message>
        <source>The crawl has kept no copies of its pages. A WARC file needs storeHTCache=on.</source>
        <translation>Der Crawl hat keine Kopien seiner Seiten behalten. Eine WARC-Datei braucht storeHTCache=on.</translation>
    </message>
    <message>
        <source>The sample site cannot listen on port %1: %2.</source>
        <translation>Die Beispiel-Website kann nicht auf Port %1 lauschen: %2.</translation>
    </message>
    <message>
        <source>The flush will be tried again. %1</source>
        <translation>Die Übertragung wird erneut versucht. %1</translation>
    </message>
    <message>
        <source>the process that holds it does not answer</source>
        <translation>der Prozess, der ihn hält, antwortet nicht</translation>
    </message>
    <message>
        <source>Working for the crawl %1. %2</source>
        <translation>Arbeitet für den Crawl %1. %2</translation>
    </message>
    <message>
        <source>no folder for its socket can be made in %1</source>
        <translation>in %1 lässt sich kein Ordner für seinen Socket anlegen</translation>
    </message>
    <message>
        <source>The workspace is open in another version of Crawlwright (%1).</source>
        <translation>Der Arbeitsbereich ist in einer anderen Version von Crawlwright geöffnet (%1).</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Ausgeschaltet</translation>
    </message>
    <message>
        <source>Waits for the paused crawl %1</source>
        <translation>Wartet auf den pausierten Crawl %1</translation>
    </message>
    <message>
        <source>Due now</source>
        <translation>Jetzt fällig</translation>
    </message>
    <message>
        <source>The profile &quot;%1&quot; cannot run on a schedule. %2</source>
        <translation>Das Profil „%1“ kann nicht nach Zeitplan laufen. %2</translation>
    </message>
    <message>
        <source>The worker %1 is ready. Ctrl-C ends it.</source>
        <translation>Der Worker %1 ist bereit. Strg-C beendet ihn.</translation>
    </message>
    <message>
        <source>Redis is back.</source>
        <translation>Redis ist wieder da.</translation>
    </message>
    <message>
        <source>%1 (URLs queued: %2)</source>
        <translation>%1 (eingereihte URLs: %2)</translation>
    </message>
    <message>
        <source>%1 (URLs taken from the queue: %2)</source>
        <translation>%1 (aus der Warteschlange genommene URLs: %2)</translation>
    </message>
    <message>
        <source>This workspace has no crawl with the handle &quot;%1&quot;.</source>
        <translation>Dieser Arbeitsbereich hat keinen Crawl mit der Kennung „%1“.</translation>
    </message>
    <message>
        <source>its database is damaged. Restore the folder from a backup, or choose another</source>
        <translation>seine Datenbank ist beschädigt. Stellen Sie den Ordner aus einer Sicherung wieder her, oder wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>its disk is full</source>
        <translation>sein Datenträger ist voll</translation>
    </message>
    <message>
        <source>its disk has failed (%1)</source>
        <translation>sein Datenträger hat versagt (%1)</translation>
    </message>
    <message>
        <source>No document is in the collection &quot;%1&quot;.</source>
        <translation>In der Sammlung „%1“ ist kein Dokument.</translation>
    </message>
    <message>
        <source>Nothing is stored of the host &quot;%1&quot;. Leave out the scheme, port and path.</source>
        <translation>Vom Host „%1“ ist nichts gespeichert. Lassen Sie Schema, Port und Pfad weg.</translation>
    </message>
    <message>
        <source>Nothing is stored of %1</source>
        <translation>Von %1 ist nichts gespeichert</translation>
    </message>
    <message>
        <source>The workspace is empty.</source>
        <translation>Der Arbeitsbereich ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a status such as 404 or 5xx.</source>
        <translation>„%1“ ist kein Status wie 404 oder 5xx.</translation>
    </message>
    <message>
        <source>The server says that it is gone.</source>
        <translation>Der Server meldet, dass es nicht mehr existiert.</translation>
    </message>
    <message>
        <source>It has moved for good.</source>
        <translation>Es ist dauerhaft umgezogen.</translation>
    </message>
    <message>
        <source>What the site now sends is not for the index.</source>
        <translation>Was die Website jetzt sendet, gehört nicht in den Index.</translation>
    </message>
    <message>
        <source>This start page has lost its links into the site.</source>
        <translation>Diese Startseite hat ihre Links in die Website verloren.</translation>
    </message>
    <message>
        <source>It was not found again.</source>
        <translation>Es wurde nicht wiedergefunden.</translation>
    </message>
    <message>
        <source>The profile now excludes it.</source>
        <translation>Das Profil schließt es jetzt aus.</translation>
    </message>
    <message>
        <source>its database belongs to another program</source>
        <translation>seine Datenbank gehört zu einem anderen Programm</translation>
    </message>
    <message>
        <source>its format %1 needs a newer Crawlwright. Update this one, or choose another workspace</source>
        <translation>sein Format %1 braucht ein neueres Crawlwright. Aktualisieren Sie dieses, oder wählen Sie einen anderen Arbeitsbereich</translation>
    </message>
    <message>
        <source>Other hosts (%L1)</source>
        <translation>Andere Hosts (%L1)</translation>
    </message>
    <message>
        <source>%1 (%L2 hosts)</source>
        <translation>%1 (%L2 Hosts)</translation>
    </message>
    <message>
        <source>a stored page is damaged</source>
        <translation>eine gespeicherte Seite ist beschädigt</translation>
    </message>
    <message>
        <source>a stored page is missing</source>
        <translation>eine gespeicherte Seite fehlt</translation>
    </message>
    <message>
        <source>a stored URL is damaged</source>
        <translation>eine gespeicherte URL ist beschädigt</translation>
    </message>
    <message>
        <source>Cannot use the workspace %1: %2.</source>
        <translation>Der Arbeitsbereich %1 ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>it is a file, not a folder</source>
        <translation>er ist eine Datei, kein Ordner</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>it is on a network file system (%1), which can damage its database. Choose a folder on a disk of this machine</source>
        <translation>er liegt auf einem Netzdateisystem (%1), das seine Datenbank beschädigen kann. Wählen Sie einen Ordner auf einem Datenträger dieses Rechners</translation>
    </message>
    <message>
        <source>The workspace takes %1, and its disk has %2 free.</source>
        <translation>Der Arbeitsbereich belegt %1, und auf seinem Datenträger sind %2 frei.</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a port nor an address with a port, such as 8090 or 192.168.0.5:8090.</source>
        <translation>„%1“ ist weder ein Port noch eine Adresse mit Port, wie 8090 oder 192.168.0.5:8090.</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>for example %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Test...</source>
        <translation>Testen...</translation>
    </message>
    <message>
        <source>Edit...</source>
        <translation>Bearbeiten...</translation>
    </message>
    <message>
        <source>Preview...</source>
        <translation>Vorschau...</translation>
    </message>
    <message>
        <source>Find...</source>
        <translation>Suchen...</translation>
    </message>
    <message>
        <source>Sample...</source>
        <translation>Probe...</translation>
    </message>
    <message>
        <source>Test or flush...</source>
        <translation>Testen, übertragen...</translation>
    </message>
    <message>
        <source>Choose...</source>
        <translation>Wählen...</translation>
    </message>
    <message>
        <source>List of URLs</source>
        <translation>Liste von URLs</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Final URL</source>
        <translation>Letzte URL</translation>
    </message>
    <message>
        <source>Its status</source>
        <translation>Deren Status</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Link text</source>
        <translation>Linktext</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>No link that was checked is broken.</source>
        <translation>Kein geprüfter Link ist defekt.</translation>
    </message>
    <message>
        <source>No link was barred by robots.txt or refused by its server.</source>
        <translation>Kein Link wurde von der robots.txt gesperrt oder von seinem Server abgewiesen.</translation>
    </message>
    <message>
        <source>Every link was checked.</source>
        <translation>Jeder Link wurde geprüft.</translation>
    </message>
    <message>
        <source>No URL redirects.</source>
        <translation>Keine URL leitet weiter.</translation>
    </message>
    <message>
        <source>No two pages have the same text.</source>
        <translation>Keine zwei Seiten haben denselben Text.</translation>
    </message>
    <message>
        <source>No URL is listed only in a sitemap. A crawl reads sitemaps if useSitemaps is on.</source>
        <translation>Keine URL steht nur in einer Sitemap. Ein Crawl liest Sitemaps, wenn useSitemaps an ist.</translation>
    </message>
    <message>
        <source>No removal waits.</source>
        <translation>Keine Entfernung wartet.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Die Website</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>Das Profil</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of over, refresh, scratch.</source>
        <translation>„%1“ ist keines von over, refresh, scratch.</translation>
    </message>
    <message>
        <source>This loads every page in full, and at the end removes the profile&apos;s documents that were not found again. To confirm, add --yes.</source>
        <translation>Das lädt jede Seite vollständig und entfernt am Ende die nicht wiedergefundenen Dokumente des Profils. Bestätigen Sie mit --yes.</translation>
    </message>
    <message>
        <source>Crawling %1 as %2.</source>
        <translation>Crawle %1 als %2.</translation>
    </message>
    <message>
        <source>Documents removed: %1.</source>
        <translation>Entfernte Dokumente: %1.</translation>
    </message>
    <message>
        <source>The flush has failed, and publish goes on with it. %1</source>
        <translation>Die Übertragung ist fehlgeschlagen; publish setzt sie fort. %1</translation>
    </message>
    <message>
        <source>To list them: export removals --crawl %1
To remove them: approve %1
To keep them: decline %1</source>
        <translation>Auflisten: export removals --crawl %1
Entfernen: approve %1
Behalten: decline %1</translation>
    </message>
    <message>
        <source>Paused. To go on: resume %1</source>
        <translation>Pausiert. Weiter geht es mit: resume %1</translation>
    </message>
    <message>
        <source>change needs at least one --set NAME=VALUE.</source>
        <translation>change braucht mindestens ein --set NAME=VALUE.</translation>
    </message>
    <message>
        <source>Warning: it could not start here. %1</source>
        <translation>Warnung: Hier ließe er sich nicht starten. %1</translation>
    </message>
    <message>
        <source>URLs in the list: %1.</source>
        <translation>URLs in der Liste: %1.</translation>
    </message>
    <message>
        <source>Crawl to the end. Ctrl-C pauses.</source>
        <translation>Bis zum Ende crawlen. Strg-C pausiert.</translation>
    </message>
    <message>
        <source>Validate a plan and print it as a profile.</source>
        <translation>Einen Plan prüfen und als Profil ausgeben.</translation>
    </message>
    <message>
        <source>Ask robots.txt and the server about URLs.</source>
        <translation>robots.txt und Server zu URLs befragen.</translation>
    </message>
    <message>
        <source>Map a site with a small crawl that indexes nothing.</source>
        <translation>Eine Website mit einem kleinen Crawl erkunden, der nichts indexiert.</translation>
    </message>
    <message>
        <source>Predict a crawl from stored links.</source>
        <translation>Einen Crawl aus gespeicherten Links vorhersagen.</translation>
    </message>
    <message>
        <source>Say why a URL is in or out.</source>
        <translation>Sagen, warum eine URL dabei ist oder nicht.</translation>
    </message>
    <message>
        <source>List the crawls, or show one with its hosts.</source>
        <translation>Die Crawls auflisten oder einen mit seinen Hosts zeigen.</translation>
    </message>
    <message>
        <source>Pause a crawl.</source>
        <translation>Einen Crawl pausieren.</translation>
    </message>
    <message>
        <source>Go on with a crawl.</source>
        <translation>Einen Crawl fortsetzen.</translation>
    </message>
    <message>
        <source>End a crawl and keep its pages.</source>
        <translation>Einen Crawl beenden und seine Seiten behalten.</translation>
    </message>
    <message>
        <source>Change a crawl&apos;s rules or speed.</source>
        <translation>Regeln oder Tempo eines Crawls ändern.</translation>
    </message>
    <message>
        <source>Undo a crawl&apos;s last change.</source>
        <translation>Die letzte Änderung eines Crawls zurücknehmen.</translation>
    </message>
    <message>
        <source>pause, resume, drop, or delay MILLISECONDS.</source>
        <translation>pause, resume, drop oder delay MILLISEKUNDEN.</translation>
    </message>
    <message>
        <source>Add start points.</source>
        <translation>Startpunkte hinzufügen.</translation>
    </message>
    <message>
        <source>Queue failed and held URLs again.</source>
        <translation>Fehlgeschlagene und zurückgehaltene URLs neu einreihen.</translation>
    </message>
    <message>
        <source>Move URLs to the front of the queue.</source>
        <translation>URLs in der Warteschlange nach vorn holen.</translation>
    </message>
    <message>
        <source>Settle a suspected trap.</source>
        <translation>Über eine mutmaßliche Falle entscheiden.</translation>
    </message>
    <message>
        <source>Run a crawl&apos;s profile again.</source>
        <translation>Das Profil eines Crawls erneut ausführen.</translation>
    </message>
    <message>
        <source>Apply the removals that wait.</source>
        <translation>Die wartenden Entfernungen ausführen.</translation>
    </message>
    <message>
        <source>Keep those documents instead.</source>
        <translation>Diese Dokumente stattdessen behalten.</translation>
    </message>
    <message>
        <source>Search the indexed text.</source>
        <translation>Den indexierten Text durchsuchen.</translation>
    </message>
    <message>
        <source>Write a table, a report, a WARC file or a sitemap.</source>
        <translation>Eine Tabelle, einen Bericht, eine WARC-Datei oder eine Sitemap schreiben.</translation>
    </message>
    <message>
        <source>Compare two crawls.</source>
        <translation>Zwei Crawls vergleichen.</translation>
    </message>
    <message>
        <source>Delete a document, host, collection or crawl.</source>
        <translation>Dokument, Host, Sammlung oder Crawl löschen.</translation>
    </message>
    <message>
        <source>Flush the changes to Solr.</source>
        <translation>Die Änderungen an Solr übertragen.</translation>
    </message>
    <message>
        <source>List the schedules, or save a plan with one.</source>
        <translation>Die Zeitpläne auflisten oder einen Plan mit Zeitplan speichern.</translation>
    </message>
    <message>
        <source>Serve the HTTP API, and run schedules and flushes.</source>
        <translation>Die HTTP-API anbieten, Zeitpläne und Übertragungen ausführen.</translation>
    </message>
    <message>
        <source>Load pages for crawls on other machines.</source>
        <translation>Seiten für Crawls auf anderen Rechnern laden.</translation>
    </message>
    <message>
        <source>Test a pattern.</source>
        <translation>Ein Muster testen.</translation>
    </message>
    <message>
        <source>Turn YaCy crawls into profiles.</source>
        <translation>YaCy-Crawls in Profile umwandeln.</translation>
    </message>
    <message>
        <source>List or change the workspace&apos;s exclusions.</source>
        <translation>Die Ausschlüsse des Arbeitsbereichs auflisten oder ändern.</translation>
    </message>
    <message>
        <source>Show or change proxy, certificates, browser, Redis and API.</source>
        <translation>Proxy, Zertifikate, Browser, Redis und API zeigen oder ändern.</translation>
    </message>
    <message>
        <source>Print a site&apos;s ownership token, or check it.</source>
        <translation>Das Inhaber-Token einer Website ausgeben oder prüfen.</translation>
    </message>
    <message>
        <source>Serve a small site to try things on.</source>
        <translation>Eine kleine Website zum Ausprobieren anbieten.</translation>
    </message>
    <message>
        <source>Print this help as a man page.</source>
        <translation>Diese Hilfe als Manpage ausgeben.</translation>
    </message>
    <message>
        <source>List what the last word could become, for a shell.</source>
        <translation>Für eine Shell auflisten, wie das letzte Wort weitergehen könnte.</translation>
    </message>
    <message>
        <source>List all options and presets.</source>
        <translation>Alle Optionen und Vorlagen auflisten.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>The folder of crawls and index.</source>
        <translation>Der Ordner für Crawls und Index.</translation>
    </message>
    <message>
        <source>Print JSON, one object per line.</source>
        <translation>JSON ausgeben, ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>Begin with this profile file.</source>
        <translation>Mit dieser Profildatei beginnen.</translation>
    </message>
    <message>
        <source>Apply a preset, such as section or own-site.</source>
        <translation>Eine Vorlage anwenden, etwa section oder own-site.</translation>
    </message>
    <message>
        <source>Set an option. Repeat it to add lines to a list.</source>
        <translation>Eine Option setzen. Wiederholt fügt es einer Liste Zeilen hinzu.</translation>
    </message>
    <message>
        <source>Exit with 4 if the result is incomplete.</source>
        <translation>Mit 4 enden, wenn das Ergebnis unvollständig ist.</translation>
    </message>
    <message>
        <source>Exclude this in all crawls.</source>
        <translation>Dies in allen Crawls ausschließen.</translation>
    </message>
    <message>
        <source>No longer exclude this.</source>
        <translation>Dies nicht mehr ausschließen.</translation>
    </message>
    <message>
        <source>Pause or terminate every crawl, rank every match, or flush the whole index.</source>
        <translation>Jeden Crawl pausieren oder beenden, jeden Treffer bewerten oder den ganzen Index übertragen.</translation>
    </message>
    <message>
        <source>Retry, search or list in a sitemap only this host.</source>
        <translation>Nur diesen Host wiederholen, durchsuchen oder in eine Sitemap aufnehmen.</translation>
    </message>
    <message>
        <source>The most search results (default 20), or pages of a probe (default 200).</source>
        <translation>Die Höchstzahl an Suchergebnissen (Standard 20) oder Seiten einer Erkundung (Standard 200).</translation>
    </message>
    <message>
        <source>The crawl to export, to preview over, to explain, or whose profile to flush.</source>
        <translation>Der Crawl für Export, Vorschau oder Erklärung, oder dessen Profil übertragen wird.</translation>
    </message>
    <message>
        <source>For a table jsonl or csv, for documents also yacy; for check json, yacy or command.</source>
        <translation>Für eine Tabelle jsonl oder csv, für Dokumente auch yacy; für check json, yacy oder command.</translation>
    </message>
    <message>
        <source>Search only this media type.</source>
        <translation>Nur diesen Medientyp durchsuchen.</translation>
    </message>
    <message>
        <source>Search or flush only this collection.</source>
        <translation>Nur diese Sammlung durchsuchen oder übertragen.</translation>
    </message>
    <message>
        <source>Search only pages with this scraped field.</source>
        <translation>Nur Seiten mit diesem ausgelesenen Feld durchsuchen.</translation>
    </message>
    <message>
        <source>Where the files of a sitemap will be served.</source>
        <translation>Wo die Dateien einer Sitemap liegen werden.</translation>
    </message>
    <message>
        <source>Show how the text of each page has changed.</source>
        <translation>Zeigen, wie sich der Text jeder Seite geändert hat.</translation>
    </message>
    <message>
        <source>Delete a crawl with the documents that only it has indexed.</source>
        <translation>Einen Crawl samt den Dokumenten löschen, die nur er indexiert hat.</translation>
    </message>
    <message>
        <source>The address of a Solr collection.</source>
        <translation>Die Adresse einer Solr-Collection.</translation>
    </message>
    <message>
        <source>Send every document, changed or not.</source>
        <translation>Jedes Dokument senden, ob geändert oder nicht.</translation>
    </message>
    <message>
        <source>Only test the connection to Solr.</source>
        <translation>Nur die Verbindung zu Solr testen.</translation>
    </message>
    <message>
        <source>The port of the API (default 8090) or the sample site (8719); 0 takes a free one.</source>
        <translation>Der Port der API (Standard 8090) oder der Beispiel-Website (8719); 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>The API&apos;s address (default 127.0.0.1).</source>
        <translation>Die Adresse der API (Standard 127.0.0.1).</translation>
    </message>
    <message>
        <source>Let crawls from the API read this machine&apos;s files and variables.</source>
        <translation>Crawls über die API Dateien und Variablen dieses Rechners lesen lassen.</translation>
    </message>
    <message>
        <source>Serve without the HTTP API.</source>
        <translation>Ohne die HTTP-API laufen.</translation>
    </message>
    <message>
        <source>The Redis server that a worker takes its pages from.</source>
        <translation>Der Redis-Server, von dem ein Worker seine Seiten bezieht.</translation>
    </message>
    <message>
        <source>The most requests that a worker runs at once (default 256).</source>
        <translation>Wie viele Anfragen ein Worker höchstens gleichzeitig ausführt (Standard 256).</translation>
    </message>
    <message>
        <source>The file to write, or the folder to import to.</source>
        <translation>Die zu schreibende Datei oder der Zielordner des Imports.</translation>
    </message>
    <message>
        <source>%1: %2 queued, %3 loading, %4 done, %5 failed, %6 held.</source>
        <translation>%1: %2 wartend, %3 ladend, %4 erledigt, %5 fehlgeschlagen, %6 zurückgehalten.</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>Restzeit: %1.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>Wartet auf: %1</translation>
    </message>
    <message>
        <source>Traps:</source>
        <translation>Fallen:</translation>
    </message>
    <message>
        <source>%1. %2, %3 held, such as %4. Rule: %5</source>
        <translation>%1. %2, %3 zurückgehalten, etwa %4. Regel: %5</translation>
    </message>
    <message>
        <source>Workers:</source>
        <translation>Worker:</translation>
    </message>
    <message>
        <source>%1: %2 pages/s on %3 hosts, %4 pages in all.</source>
        <translation>%1: %2 Seiten/s auf %3 Hosts, insgesamt %4 Seiten.</translation>
    </message>
    <message>
        <source>Hosts:</source>
        <translation>Hosts:</translation>
    </message>
    <message>
        <source>In flight:</source>
        <translation>Laufende Anfragen:</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 seit %2</translation>
    </message>
    <message>
        <source>Changes:</source>
        <translation>Änderungen:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of document, host, collection, crawl.</source>
        <translation>„%1“ ist keines von document, host, collection, crawl.</translation>
    </message>
    <message>
        <source>Documents that this concerns: %1. It cannot be undone. To confirm, add --yes.</source>
        <translation>Betroffene Dokumente: %1. Das lässt sich nicht rückgängig machen. Bestätigen Sie mit --yes.</translation>
    </message>
    <message>
        <source>Deleted. Documents: %1. Space freed: %2.</source>
        <translation>Gelöscht. Dokumente: %1. Frei gewordener Platz: %2.</translation>
    </message>
    <message>
        <source>Pages that differ: %1.</source>
        <translation>Abweichende Seiten: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the workspace&apos;s exclusions.</source>
        <translation>„%1“ gehört nicht zu den Ausschlüssen des Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>The workspace has no crawl yet. Give a plan to judge the URL by.</source>
        <translation>Der Arbeitsbereich hat noch keinen Crawl. Geben Sie einen Plan an, nach dem die URL beurteilt wird.</translation>
    </message>
    <message>
        <source>Reached by:</source>
        <translation>Erreicht über:</translation>
    </message>
    <message>
        <source>Checks:</source>
        <translation>Prüfungen:</translation>
    </message>
    <message>
        <source>, line %1</source>
        <translation>, Zeile %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be exported. The kinds are %2.</source>
        <translation>„%1“ lässt sich nicht exportieren. Die Arten sind %2.</translation>
    </message>
    <message>
        <source>Only a sitemap takes --host and --base.</source>
        <translation>Nur eine Sitemap nimmt --host und --base an.</translation>
    </message>
    <message>
        <source>PLAN is [URL...] [--profile FILE] [--preset NAME]... [--set NAME=VALUE]...</source>
        <translation>PLAN ist [URL...] [--profile FILE] [--preset NAME]... [--set NAME=VALUE]...</translation>
    </message>
    <message>
        <source>Plans, runs and searches web crawls.</source>
        <translation>Plant Web-Crawls, führt sie aus und durchsucht sie.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>Einer der Befehle oben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of pause, resume, drop, delay MILLISECONDS and delay default.</source>
        <translation>„%1“ ist keines von pause, resume, drop, delay MILLISEKUNDEN und delay default.</translation>
    </message>
    <message>
        <source>import needs -o DIR, the folder for the profiles.</source>
        <translation>import braucht -o DIR, den Ordner für die Profile.</translation>
    </message>
    <message>
        <source>Refused: %1: %2</source>
        <translation>Abgelehnt: %1: %2</translation>
    </message>
    <message>
        <source>%1
  robots.txt: %2
  Wait: %3 ms
  Sitemaps: %4
  Answer: %5</source>
        <translation>%1
  robots.txt: %2
  Wartezeit: %3 ms
  Sitemaps: %4
  Antwort: %5</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>er existiert nicht</translation>
    </message>
    <message>
        <source>--%1: &quot;%2&quot; is not one of %3.</source>
        <translation>--%1: „%2“ ist keines von %3.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 See crawlwright-cli --help.</source>
        <translation>%1 Siehe crawlwright-cli --help.</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>Ein Befehl fehlt.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>The command %1 does not take --%2.</source>
        <translation>Der Befehl %1 nimmt --%2 nicht an.</translation>
    </message>
    <message>
        <source>--workspace names no folder.</source>
        <translation>--workspace nennt keinen Ordner.</translation>
    </message>
    <message>
        <source>--profile can be given only once.</source>
        <translation>--profile darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>Usage: %1 %2.</source>
        <translation>Aufruf: %1 %2.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>pause takes either a crawl&apos;s handle or --all.</source>
        <translation>pause braucht entweder die Kennung eines Crawls oder --all.</translation>
    </message>
    <message>
        <source>No crawl of this site is stored, so only the rules on URLs can be checked. To map it: probe PLAN</source>
        <translation>Von dieser Website ist kein Crawl gespeichert, daher lassen sich nur die URL-Regeln prüfen. Zum Erkunden: probe PLAN</translation>
    </message>
    <message>
        <source>--limit takes a number of pages above 0.</source>
        <translation>--limit braucht eine Seitenzahl über 0.</translation>
    </message>
    <message>
        <source>--all and --collection need --solr.</source>
        <translation>--all und --collection brauchen --solr.</translation>
    </message>
    <message>
        <source>No crawl has a solrURL. Name a collection with --solr.</source>
        <translation>Kein Crawl hat eine solrURL. Nennen Sie eine Collection mit --solr.</translation>
    </message>
    <message>
        <source>No document is in the collection &quot;%1&quot;. The workspace has: %2</source>
        <translation>In der Sammlung „%1“ ist kein Dokument. Der Arbeitsbereich hat: %2</translation>
    </message>
    <message>
        <source>publish can set only solrUser and solrPasswordEnv.</source>
        <translation>publish kann nur solrUser und solrPasswordEnv setzen.</translation>
    </message>
    <message>
        <source>%1 can be read and written. Documents there: %2.</source>
        <translation>%1 ist lesbar und beschreibbar. Dokumente dort: %2.</translation>
    </message>
    <message>
        <source>match     %1</source>
        <translation>passt        %1</translation>
    </message>
    <message>
        <source>no match  %1</source>
        <translation>passt nicht  %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a port.</source>
        <translation>„%1“ ist kein Port.</translation>
    </message>
    <message>
        <source>Serving %1. Ctrl-C ends it.</source>
        <translation>%1 wird bereitgestellt. Strg-C beendet das.</translation>
    </message>
    <message>
        <source>The plan has no schedule. Add one, such as --set schedule=daily.</source>
        <translation>Der Plan hat keinen Zeitplan. Fügen Sie einen hinzu, etwa --set schedule=daily.</translation>
    </message>
    <message>
        <source>No saved profile has a schedule.</source>
        <translation>Kein gespeichertes Profil hat einen Zeitplan.</translation>
    </message>
    <message>
        <source>--limit needs a whole number above 0, not &quot;%1&quot;.</source>
        <translation>--limit braucht eine ganze Zahl über 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>These are the best of the first matches. To rank them all, add --all.</source>
        <translation>Das sind die besten der ersten Treffer. Um alle zu bewerten, ergänzen Sie --all.</translation>
    </message>
    <message>
        <source>No page matches.</source>
        <translation>Keine Seite passt.</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE.</source>
        <translation>--set erwartet NAME=VALUE.</translation>
    </message>
    <message>
        <source>terminate takes either a crawl&apos;s handle or --all.</source>
        <translation>terminate braucht entweder die Kennung eines Crawls oder --all.</translation>
    </message>
    <message>
        <source>Pages loaded so far stay searchable, and the remaining URLs stay queued.</source>
        <translation>Bisher geladene Seiten bleiben durchsuchbar, und die übrigen URLs bleiben in der Warteschlange.</translation>
    </message>
    <message>
        <source>trap takes a handle, the trap&apos;s number, and release or exclude.</source>
        <translation>trap braucht eine Kennung, die Nummer der Falle und release oder exclude.</translation>
    </message>
    <message>
        <source>Give the address of the site.</source>
        <translation>Geben Sie die Adresse der Website an.</translation>
    </message>
    <message>
        <source>Ownership of %1 is proven, so the speed limit for public hosts no longer applies to it.</source>
        <translation>Die Inhaberschaft von %1 ist nachgewiesen, daher gilt das Tempolimit für öffentliche Hosts dort nicht mehr.</translation>
    </message>
    <message>
        <source>Serve the token as the plain text file %1, then run this command again.</source>
        <translation>Stellen Sie das Token als Textdatei %1 bereit, und führen Sie diesen Befehl dann erneut aus.</translation>
    </message>
    <message>
        <source>A worker needs --redis URL.</source>
        <translation>Ein Worker braucht --redis URL.</translation>
    </message>
    <message>
        <source>--connections needs a whole number from 1 to %L1.</source>
        <translation>--connections braucht eine ganze Zahl von 1 bis %L1.</translation>
    </message>
    <message>
        <source>A profile, YaCy crawls or a list of URLs.</source>
        <translation>Ein Profil, YaCy-Crawls oder eine Liste von URLs.</translation>
    </message>
    <message>
        <source>Choose another with --workspace DIR.</source>
        <translation>Wählen Sie mit --workspace DIR einen anderen.</translation>
    </message>
    <message>
        <source>Product manuals</source>
        <translation>Produkthandbücher</translation>
    </message>
    <message>
        <source>Checking the site before the move</source>
        <translation>Prüfung der Website vor dem Umzug</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Decides</source>
        <translation>Entscheidet</translation>
    </message>
    <message>
        <source>Exempt</source>
        <translation>Ausgenommen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Canonical</source>
        <translation>Kanonisch</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Refresh</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>Weiterleitung</translation>
    </message>
    <message>
        <source>it hung up before https was set up. If that lasts, try http:// instead.</source>
        <translation>Er hat die Verbindung beendet, bevor https zustande kam. Bleibt es dabei, versuchen Sie es mit http://.</translation>
    </message>
    <message>
        <source>byte</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Basic sends the secret in the clear, so it is accepted only on loopback. Use Digest or HMAC, or a proxy with TLS on this machine.</source>
        <translation>Basic sendet das Geheimnis im Klartext und wird daher nur über Loopback angenommen. Verwenden Sie Digest oder HMAC oder einen Proxy mit TLS auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The password was never used: %1 shows a sign-in form, and forms are not submitted. Use a cookie file from your browser.</source>
        <translation>Das Passwort wurde nie verwendet: %1 zeigt ein Anmeldeformular, und Formulare werden nicht abgeschickt. Verwenden Sie eine Cookie-Datei aus Ihrem Browser.</translation>
    </message>
    <message>
        <source>The password was never used: %1 does not ask for a login.</source>
        <translation>Das Passwort wurde nie verwendet: %1 verlangt keine Anmeldung.</translation>
    </message>
    <message>
        <source>The login does not seem to work: %1 shows a sign-in form.</source>
        <translation>Die Anmeldung scheint nicht zu funktionieren: %1 zeigt ein Anmeldeformular.</translation>
    </message>
    <message>
        <source>URLs that sent a bot challenge</source>
        <translation>URLs, die eine Bot-Prüfung gesendet haben</translation>
    </message>
    <message>
        <source>URLs that sent a login page</source>
        <translation>URLs, die eine Anmeldeseite gesendet haben</translation>
    </message>
    <message>
        <source>URLs that sent an error or placeholder page</source>
        <translation>URLs, die eine Fehler- oder Platzhalterseite gesendet haben</translation>
    </message>
    <message>
        <source>URLs that sent the page for unknown URLs</source>
        <translation>URLs, die die Seite für unbekannte URLs gesendet haben</translation>
    </message>
    <message>
        <source>URLs that sent a truncated body</source>
        <translation>URLs, die einen abgeschnittenen Inhalt gesendet haben</translation>
    </message>
    <message>
        <source>URLs that sent no whole page</source>
        <translation>URLs, die keine vollständige Seite gesendet haben</translation>
    </message>
    <message>
        <source>URLs whose rendering is incomplete</source>
        <translation>URLs, deren Rendering unvollständig ist</translation>
    </message>
    <message>
        <source>%1 (%2): %3. These responses are not indexed, and existing documents stay.</source>
        <translation>%1 (%2): %3. Diese Antworten werden nicht indexiert, und vorhandene Dokumente bleiben.</translation>
    </message>
    <message>
        <source>More than a fifth of the documents are gone, or hidden by an outage or a login.</source>
        <translation>Mehr als ein Fünftel der Dokumente ist verschwunden oder durch einen Ausfall oder eine Anmeldung verdeckt.</translation>
    </message>
    <message>
        <source>More than a fifth of the documents of %1 are gone, or hidden by an outage or a login.</source>
        <translation>Mehr als ein Fünftel der Dokumente von %1 ist verschwunden oder durch einen Ausfall oder eine Anmeldung verdeckt.</translation>
    </message>
    <message>
        <source>Documents that this crawl has removed from the index: %1. A rollback to an earlier crawl restores them.</source>
        <translation>Dokumente, die dieser Crawl aus dem Index entfernt hat: %1. Das Zurücksetzen auf einen früheren Crawl stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Requests go through the proxy %1, except to loopback, overridden, no_proxy and smb hosts. For ftp it must be a SOCKS proxy.</source>
        <translation>Anfragen gehen über den Proxy %1, außer an Loopback-, umgelenkte, no_proxy- und smb-Hosts. Für ftp muss es ein SOCKS-Proxy sein.</translation>
    </message>
    <message>
        <source>The server now sends an error page, a login page or a bot challenge.</source>
        <translation>Der Server sendet jetzt eine Fehlerseite, eine Anmeldeseite oder eine Bot-Prüfung.</translation>
    </message>
    <message>
        <source>It has lost its title, its links and nearly all of its text.</source>
        <translation>Die Seite hat ihren Titel, ihre Links und fast ihren ganzen Text verloren.</translation>
    </message>
    <message>
        <source>robots.txt now bars it.</source>
        <translation>robots.txt sperrt die Seite jetzt.</translation>
    </message>
    <message>
        <source>It redirects to what may be a login page or an error page.</source>
        <translation>Die Seite leitet auf etwas um, das eine Anmelde- oder Fehlerseite sein kann.</translation>
    </message>
    <message>
        <source>Documents that come back: %L1. With their earlier text: %L2. Removed: %L3.</source>
        <translation>Dokumente, die zurückkommen: %L1. Mit ihrem früheren Text: %L2. Entfernt: %L3.</translation>
    </message>
    <message>
        <source>The crawl %1 of this profile has not ended. Let it finish, or terminate it, first.</source>
        <translation>Der Crawl %1 dieses Profils ist noch nicht zu Ende. Lassen Sie ihn zuerst fertig laufen oder beenden Sie ihn.</translation>
    </message>
    <message>
        <source>The crawl %1 ran under release 0.1.0, which kept no history of the index.</source>
        <translation>Der Crawl %1 lief unter Version 0.1.0, die keinen Verlauf des Index geführt hat.</translation>
    </message>
    <message>
        <source>The body is truncated.</source>
        <translation>Der Inhalt ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The status %1 does not deliver the whole page.</source>
        <translation>Der Status %1 liefert nicht die ganze Seite.</translation>
    </message>
    <message>
        <source>The rendering is incomplete, because this request has failed: %1</source>
        <translation>Das Rendering ist unvollständig, weil diese Anfrage fehlgeschlagen ist: %1</translation>
    </message>
    <message>
        <source>The server sent a bot challenge instead of the page.</source>
        <translation>Der Server hat statt der Seite eine Bot-Prüfung gesendet.</translation>
    </message>
    <message>
        <source>The server sent a login page instead of the page.</source>
        <translation>Der Server hat statt der Seite eine Anmeldeseite gesendet.</translation>
    </message>
    <message>
        <source>The server sent an error or placeholder page with a successful status.</source>
        <translation>Der Server hat eine Fehler- oder Platzhalterseite mit Erfolgsstatus gesendet.</translation>
    </message>
    <message>
        <source>Soft 404: the server sends the same page for a URL that cannot exist.</source>
        <translation>Soft 404: Der Server sendet dieselbe Seite für eine URL, die es nicht geben kann.</translation>
    </message>
    <message>
        <source>its ftp password, even without TLS</source>
        <translation>sein ftp-Passwort, auch ohne TLS</translation>
    </message>
    <message>
        <source>%1 takes true or false.</source>
        <translation>%1 erwartet true oder false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of doNotFollow, doNotIndex, delayMs, MaxSameHostInQueue, renderer, user, passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile and loggedOutPattern.</source>
        <translation>„%1“ ist keines von doNotFollow, doNotIndex, delayMs, MaxSameHostInQueue, renderer, user, passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile und loggedOutPattern.</translation>
    </message>
    <message>
        <source>For each host name: doNotFollow and doNotIndex patterns, which add to those of the profile; delayMs, MaxSameHostInQueue and renderer, which replace its values; and a login, made of user, passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile and loggedOutPattern.</source>
        <translation>Je Hostname: die Muster doNotFollow und doNotIndex, die zu denen des Profils hinzukommen; delayMs, MaxSameHostInQueue und renderer, die dessen Werte ersetzen; und eine Anmeldung aus user, passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile und loggedOutPattern.</translation>
    </message>
    <message>
        <source>The password for Solr would cross the internet in the clear. Use https for %1.</source>
        <translation>Das Passwort für Solr ginge im Klartext durch das Internet. Verwenden Sie https für %1.</translation>
    </message>
    <message>
        <source>Texts were not checked, because this crawl has indexText off. Only identical files are listed.</source>
        <translation>Die Texte wurden nicht geprüft, weil indexText in diesem Crawl aus ist. Nur identische Dateien werden aufgeführt.</translation>
    </message>
    <message>
        <source>A lease cannot be read. The coordinator and its workers need the same CRAWLWRIGHT_REDIS_KEY, or without one the same Redis password.</source>
        <translation>Ein Auftrag ist nicht lesbar. Der Koordinator und seine Worker brauchen denselben CRAWLWRIGHT_REDIS_KEY oder, ohne ihn, dasselbe Redis-Passwort.</translation>
    </message>
    <message>
        <source>%1 The upgrade of its format has been rolled back, and nothing is lost.</source>
        <translation>%1 Die Aktualisierung seines Formats wurde zurückgenommen, und nichts ist verloren.</translation>
    </message>
    <message>
        <source>an older Crawlwright is using it. End that program, so that this one can upgrade the workspace</source>
        <translation>ein älteres Crawlwright verwendet ihn. Beenden Sie jenes Programm, damit dieses den Arbeitsbereich aktualisieren kann</translation>
    </message>
    <message>
        <source>it has not been upgraded from format %1</source>
        <translation>er wurde nicht von Format %1 aktualisiert</translation>
    </message>
    <message>
        <source>The two crawls have found the same pages with the same content.</source>
        <translation>Die beiden Crawls haben dieselben Seiten mit demselben Inhalt gefunden.</translation>
    </message>
    <message>
        <source>Upgrading the workspace...</source>
        <translation>Der Arbeitsbereich wird aktualisiert...</translation>
    </message>
    <message>
        <source>Restore the index to the end of a crawl.</source>
        <translation>Den Index auf das Ende eines Crawls zurücksetzen.</translation>
    </message>
    <message>
        <source>Approve a deletion, a rollback, a crawl from scratch, or a small clean-up by deleteold.</source>
        <translation>Einer Löschung, einem Zurücksetzen, einem Crawl von Grund auf oder einer kleinen Bereinigung durch deleteold zustimmen.</translation>
    </message>
    <message>
        <source>Upgrading the workspace: %1%</source>
        <translation>Der Arbeitsbereich wird aktualisiert: %1 %</translation>
    </message>
    <message>
        <source>Nothing has changed yet. To restore the index to this crawl, add --yes.</source>
        <translation>Noch ist nichts geändert. Um den Index auf diesen Crawl zurückzusetzen, fügen Sie --yes hinzu.</translation>
    </message>
    <message>
        <source>The index is restored to the end of the crawl %1.</source>
        <translation>Der Index ist auf das Ende des Crawls %1 zurückgesetzt.</translation>
    </message>
    <message>
        <source>Resuming %1 as %2.</source>
        <translation>%1 wird als %2 fortgesetzt.</translation>
    </message>
    <message>
        <source>It now has the same text as another page.</source>
        <translation>Die Seite hat jetzt denselben Text wie eine andere.</translation>
    </message>
</context>
<context>
    <name>cw::AllCrawlsPage</name>
    <message>
        <source>URLs known: %L1</source>
        <translation>Bekannte URLs: %L1</translation>
    </message>
    <message>
        <source>Crawl</source>
        <translation>Crawl</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Ausblick</translation>
    </message>
    <message>
        <source>All crawls</source>
        <translation>Alle Crawls</translation>
    </message>
    <message>
        <source>No crawl has been started yet. Choose a profile to begin.</source>
        <translation>Es wurde noch kein Crawl gestartet. Wählen Sie ein Profil, um zu beginnen.</translation>
    </message>
</context>
<context>
    <name>cw::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>cw::ChangesTab</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changes to this crawl&apos;s rules, speed, hosts and queue are recorded here.</source>
        <translation>Änderungen an Regeln, Tempo, Hosts und Warteschlange dieses Crawls werden hier festgehalten.</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1 (zurückgenommen)</translation>
    </message>
</context>
<context>
    <name>cw::ChartGrid</name>
    <message>
        <source>Pages per second</source>
        <translation>Seiten pro Sekunde</translation>
    </message>
    <message>
        <source>Mean response time, ms</source>
        <translation>Mittlere Antwortzeit, ms</translation>
    </message>
    <message>
        <source>Queued URLs</source>
        <translation>Wartende URLs</translation>
    </message>
    <message>
        <source>Failed URLs</source>
        <translation>Fehlgeschlagene URLs</translation>
    </message>
    <message>
        <source>URLs by depth, done and queued</source>
        <translation>URLs nach Tiefe, erledigt und wartend</translation>
    </message>
    <message>
        <source>MiB per second</source>
        <translation>MiB pro Sekunde</translation>
    </message>
    <message>
        <source>KiB per second</source>
        <translation>KiB pro Sekunde</translation>
    </message>
</context>
<context>
    <name>cw::CompareTab</name>
    <message>
        <source>Find in this table</source>
        <translation>In dieser Tabelle suchen</translation>
    </message>
    <message>
        <source>There is no other crawl yet</source>
        <translation>Es gibt noch keinen anderen Crawl</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Changes to the text</source>
        <translation>Änderungen am Text</translation>
    </message>
    <message>
        <source>Changes si&amp;nce:</source>
        <translation>Ände&amp;rungen seit:</translation>
    </message>
    <message>
        <source>Choose a crawl</source>
        <translation>Crawl auswählen</translation>
    </message>
</context>
<context>
    <name>cw::CountsPanel</name>
    <message>
        <source>%1% done.</source>
        <translation>%1 % erledigt.</translation>
    </message>
    <message>
        <source>Not indexed</source>
        <translation>Nicht indexiert</translation>
    </message>
    <message>
        <source>%1. Loaded %2 in %3.</source>
        <translation>%1. %2 in %3 geladen.</translation>
    </message>
</context>
<context>
    <name>cw::CrawlActions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Terminate...</source>
        <translation>&amp;Beenden...</translation>
    </message>
    <message>
        <source>Pa&amp;use all</source>
        <translation>&amp;Alle pausieren</translation>
    </message>
    <message>
        <source>Terminate &amp;all...</source>
        <translation>A&amp;lle beenden...</translation>
    </message>
    <message>
        <source>C&amp;hange rules...</source>
        <translation>&amp;Regeln ändern...</translation>
    </message>
    <message>
        <source>Change spee&amp;d...</source>
        <translation>&amp;Tempo ändern...</translation>
    </message>
    <message>
        <source>Add start po&amp;ints...</source>
        <translation>Startpunkte &amp;hinzufügen...</translation>
    </message>
    <message>
        <source>Retry &amp;failures</source>
        <translation>Fehler w&amp;iederholen</translation>
    </message>
    <message>
        <source>U&amp;ndo last change</source>
        <translation>Letzte Änderung &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Wh&amp;y, in this crawl?...</source>
        <translation>Waru&amp;m, in diesem Crawl?...</translation>
    </message>
    <message>
        <source>Terminate the crawl &quot;%1&quot;?</source>
        <translation>Den Crawl „%1“ beenden?</translation>
    </message>
    <message>
        <source>Terminate every running or paused crawl?</source>
        <translation>Jeden laufenden oder pausierten Crawl beenden?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Add start points</source>
        <translation>Startpunkte hinzufügen</translation>
    </message>
    <message>
        <source>One URL per line. The range of the crawl grows to include each.</source>
        <translation>Eine URL pro Zeile. Der Bereich des Crawls wächst um jede davon.</translation>
    </message>
    <message>
        <source>The crawl has reached its page limit. Go on up to this many pages:</source>
        <translation>Der Crawl hat sein Seitenlimit erreicht. Fortsetzen bis zu so vielen Seiten:</translation>
    </message>
    <message>
        <source>Kept: the pages indexed so far (%L1), which stay searchable, and the URLs still queued (%L2), which Resume can load later.

Dropped: only the transfers that are under way.</source>
        <translation>Erhalten bleiben die bisher indexierten Seiten (%L1), die durchsuchbar bleiben, und die noch wartenden URLs (%L2), die „Fortsetzen“ später laden kann.

Verworfen werden nur die laufenden Abrufe.</translation>
    </message>
    <message>
        <source>Terminate</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>cw::CrawlCheck</name>
    <message>
        <source>Crawl check</source>
        <translation>Crawl-Prüfung</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>robots.txt</source>
        <translation>robots.txt</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Sitemaps</source>
        <translation>Sitemaps</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Each URL that robots.txt allows is requested once. Nothing is stored, and no filter is tested.</source>
        <translation>Jede von der robots.txt erlaubte URL wird einmal angefragt. Nichts wird gespeichert, und kein Filter wird geprüft.</translation>
    </message>
    <message>
        <source>&amp;URLs</source>
        <translation>&amp;URLs</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Wird geprüft...</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>cw::DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The crawl</source>
        <translation>Den Crawl</translation>
    </message>
    <message>
        <source>The crawl and its documents</source>
        <translation>Den Crawl und seine Dokumente</translation>
    </message>
    <message>
        <source>The document</source>
        <translation>Das Dokument</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Den Host</translation>
    </message>
    <message>
        <source>The collection</source>
        <translation>Die Sammlung</translation>
    </message>
    <message>
        <source>What to delete</source>
        <translation>Was gelöscht wird</translation>
    </message>
    <message>
        <source>Its URL or name</source>
        <translation>URL oder Name</translation>
    </message>
    <message>
        <source>Deleting, and giving the space back...</source>
        <translation>Wird gelöscht, der Platz wird freigegeben...</translation>
    </message>
    <message>
        <source>Enter its URL or name.</source>
        <translation>Geben Sie die URL oder den Namen ein.</translation>
    </message>
    <message>
        <source>Its log and the old copies that only it needs are deleted. Its documents stay searchable.</source>
        <translation>Sein Protokoll und die alten Kopien, die nur er braucht, werden gelöscht. Seine Dokumente bleiben durchsuchbar.</translation>
    </message>
    <message>
        <source>Documents in it: %L1. Those that are in another collection too only lose this one. The others are deleted, and leave Solr at the next flush.</source>
        <translation>Dokumente darin: %L1. Die auch in einer anderen Sammlung sind, verlieren nur diese. Die übrigen werden gelöscht und verlassen Solr bei der nächsten Übertragung.</translation>
    </message>
    <message>
        <source>Documents to delete, with their text and copies: %L1. They leave Solr at the next flush, and come back if a crawl finds them again.</source>
        <translation>Zu löschende Dokumente, mit Text und Kopien: %L1. Sie verlassen Solr bei der nächsten Übertragung und kehren zurück, wenn ein Crawl sie wiederfindet.</translation>
    </message>
    <message>
        <source>%1

This cannot be undone. %2</source>
        <translation>%1

Das lässt sich nicht rückgängig machen. %2</translation>
    </message>
</context>
<context>
    <name>cw::ExclusionsDialog</name>
    <message>
        <source>Workspace exclusions</source>
        <translation>Ausschlüsse des Arbeitsbereichs</translation>
    </message>
    <message>
        <source>No crawl in this workspace loads a URL that matches, unless it is a typed start URL. A running crawl takes up changes when it is resumed.</source>
        <translation>Kein Crawl in diesem Arbeitsbereich lädt eine passende URL, außer sie ist eine eingegebene Start-URL. Ein laufender Crawl übernimmt Änderungen, wenn er fortgesetzt wird.</translation>
    </message>
</context>
<context>
    <name>cw::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>For a sitemap; all if empty</source>
        <translation>Für eine Sitemap; leer heißt alle</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportieren...</translation>
    </message>
    <message>
        <source>Differences between the two crawls</source>
        <translation>Unterschiede zwischen den beiden Crawls</translation>
    </message>
    <message>
        <source>Documents of the whole index</source>
        <translation>Dokumente des ganzen Index</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>WARC 1.1, compressed</source>
        <translation>WARC 1.1, komprimiert</translation>
    </message>
    <message>
        <source>XML, split at 50,000 URLs</source>
        <translation>XML, geteilt bei 50.000 URLs</translation>
    </message>
    <message>
        <source>YaCy&apos;s flat JSON</source>
        <translation>YaCys flaches JSON</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Written: %1 (%2). %3</source>
        <translation>Geschrieben: %1 (%2). %3</translation>
    </message>
</context>
<context>
    <name>cw::FolderModel</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Followed</source>
        <translation>Verfolgt</translation>
    </message>
</context>
<context>
    <name>cw::GraphPane</name>
    <message>
        <source>All hosts</source>
        <translation>Alle Hosts</translation>
    </message>
    <message>
        <source>Save...</source>
        <translation>Speichern...</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Wird gelesen...</translation>
    </message>
    <message>
        <source>Double-click a host for its folders.</source>
        <translation>Ein Doppelklick auf einen Host zeigt seine Ordner.</translation>
    </message>
    <message>
        <source>Click a folder to filter the log.</source>
        <translation>Ein Klick auf einen Ordner filtert das Protokoll.</translation>
    </message>
    <message>
        <source>Save the graph</source>
        <translation>Graphen speichern</translation>
    </message>
    <message>
        <source>PNG image (*.png);;SVG image (*.svg)</source>
        <translation>PNG-Bild (*.png);;SVG-Bild (*.svg)</translation>
    </message>
</context>
<context>
    <name>cw::GraphView</name>
    <message>
        <source>Structure graph</source>
        <translation>Strukturgraph</translation>
    </message>
    <message>
        <source>Space chooses the next node, Enter opens it, and plus and minus zoom.</source>
        <translation>Die Leertaste wählt den nächsten Knoten, die Eingabetaste öffnet ihn, Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
</context>
<context>
    <name>cw::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Crawlwright</source>
        <translation>Ü&amp;ber Crawlwright</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder später, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>The German translation was made by a machine.</source>
        <translation>Die deutsche Übersetzung wurde maschinell erstellt.</translation>
    </message>
</context>
<context>
    <name>cw::HelpPane</name>
    <message>
        <source>One pattern per line, and any line may match. A pattern must match the whole text, and ignores letter case.</source>
        <translation>Ein Muster pro Zeile; es genügt, wenn eine Zeile passt. Ein Muster muss auf den ganzen Text passen und ignoriert die Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>%1, default: %2</source>
        <translation>%1, Standard: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>cw::HostLoginPane</name>
    <message>
        <source>For Basic, Digest, NTLM (DOMAIN\name), ftp and smb</source>
        <translation>Für Basic, Digest, NTLM (DOMAIN\name), ftp und smb</translation>
    </message>
    <message>
        <source>Goes to the system keychain; leave empty to keep the saved one</source>
        <translation>Kommt in den Schlüsselbund; leer lassen, um das gespeicherte zu behalten</translation>
    </message>
    <message>
        <source>The name of an environment variable, instead of the keychain</source>
        <translation>Der Name einer Umgebungsvariablen, statt des Schlüsselbunds</translation>
    </message>
    <message>
        <source>Use my &amp;Kerberos ticket (Negotiate)</source>
        <translation>Mein &amp;Kerberos-Ticket nutzen (Negotiate)</translation>
    </message>
    <message>
        <source>Cookies file</source>
        <translation>Cookie-Datei</translation>
    </message>
    <message>
        <source>A cookies.txt exported from a browser</source>
        <translation>Eine aus einem Browser exportierte cookies.txt</translation>
    </message>
    <message>
        <source>Logged out if it matches</source>
        <translation>Abgemeldet, wenn es passt</translation>
    </message>
    <message>
        <source>T&amp;est login</source>
        <translation>Anmeldung t&amp;esten</translation>
    </message>
    <message>
        <source>If a page&apos;s source or a redirect&apos;s target matches, the session is lost and the host is held.</source>
        <translation>Passt der Quelltext einer Seite oder das Ziel einer Weiterleitung, ist die Sitzung verloren, und der Host wird zurückgehalten.</translation>
    </message>
    <message>
        <source>Such as .*Please sign in.* or .*/login\?.*</source>
        <translation>Etwa .*Bitte anmelden.* oder .*/login\?.*</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Password &amp;variable</source>
        <translation>Passwort-&amp;Variable</translation>
    </message>
    <message>
        <source>E&amp;xtra headers</source>
        <translation>&amp;Weitere Header</translation>
    </message>
    <message>
        <source>Cookies &amp;file</source>
        <translation>&amp;Cookie-Datei</translation>
    </message>
    <message>
        <source>Lo&amp;gged out if it matches</source>
        <translation>Ab&amp;gemeldet, wenn es passt</translation>
    </message>
    <message>
        <source>A login is sent only to %1.</source>
        <translation>Eine Anmeldung wird nur an %1 gesendet.</translation>
    </message>
    <message>
        <source>Asking %1...</source>
        <translation>%1 wird gefragt...</translation>
    </message>
    <message>
        <source>Send the ftp password even without TLS</source>
        <translation>Das ftp-Passwort auch ohne TLS senden</translation>
    </message>
</context>
<context>
    <name>cw::HostPane</name>
    <message>
        <source>Delay...</source>
        <translation>Wartezeit...</translation>
    </message>
    <message>
        <source>Retry host</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Move to front</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Find in this queue</source>
        <translation>In der Warteschlange suchen</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation>Gefunden auf</translation>
    </message>
    <message>
        <source>Next URLs</source>
        <translation>Nächste URLs</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Milliseconds to wait after each of this host&apos;s responses.
A longer Crawl-delay still wins, and so does the latency factor.</source>
        <translation>Millisekunden Wartezeit nach jeder Antwort dieses Hosts.
Ein längeres Crawl-delay geht weiterhin vor, ebenso der Latenzfaktor.</translation>
    </message>
    <message>
        <source>Resume host</source>
        <translation>Host fortsetzen</translation>
    </message>
    <message>
        <source>Pause host</source>
        <translation>Host pausieren</translation>
    </message>
    <message>
        <source>Take host back</source>
        <translation>Host zurückholen</translation>
    </message>
    <message>
        <source>Drop host</source>
        <translation>Host streichen</translation>
    </message>
    <message>
        <source>Next on %1</source>
        <translation>Als Nächstes auf %1</translation>
    </message>
    <message>
        <source>Start point</source>
        <translation>Startpunkt</translation>
    </message>
    <message>
        <source>Nothing is queued on this host.</source>
        <translation>Auf diesem Host wartet nichts.</translation>
    </message>
    <message>
        <source>No queued URL has this text.</source>
        <translation>Keine wartende URL enthält diesen Text.</translation>
    </message>
</context>
<context>
    <name>cw::HostRulesPane</name>
    <message>
        <source>As in the profile</source>
        <translation>Wie im Profil</translation>
    </message>
    <message>
        <source>Do not follow</source>
        <translation>Nicht folgen</translation>
    </message>
    <message>
        <source>Do not index</source>
        <translation>Nicht indexieren</translation>
    </message>
    <message>
        <source>Do not &amp;follow</source>
        <translation>Nicht &amp;folgen</translation>
    </message>
    <message>
        <source>Do not &amp;index</source>
        <translation>Nicht &amp;indexieren</translation>
    </message>
    <message>
        <source>&amp;Wait between requests</source>
        <translation>&amp;Wartezeit zwischen Anfragen</translation>
    </message>
    <message>
        <source>Re&amp;quests at once</source>
        <translation>&amp;Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>Read &amp;pages</source>
        <translation>&amp;Seiten lesen</translation>
    </message>
</context>
<context>
    <name>cw::HostTable</name>
    <message>
        <source>%L1 done, %L2 failed, %L3 held, %L4 loading, %L5 more queued</source>
        <translation>%L1 erledigt, %L2 fehlgeschlagen, %L3 zurückgehalten, %L4 ladend, %L5 weitere wartend</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Ladend</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>No host matches.</source>
        <translation>Kein Host passt.</translation>
    </message>
</context>
<context>
    <name>cw::HostTrustPane</name>
    <message>
        <source>&amp;Forget it</source>
        <translation>Ver&amp;gessen</translation>
    </message>
    <message>
        <source>Sa&amp;ve token file...</source>
        <translation>Token-Datei &amp;speichern...</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>Token-Datei</translation>
    </message>
    <message>
        <source>V&amp;erify</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Trust one cert&amp;ificate...</source>
        <translation>Einem Zert&amp;ifikat vertrauen...</translation>
    </message>
    <message>
        <source>The host&apos;s certificate</source>
        <translation>Das Zertifikat des Hosts</translation>
    </message>
    <message>
        <source>These belong to the workspace, not to the profile, and are saved at once.</source>
        <translation>Diese Angaben gehören zum Arbeitsbereich, nicht zum Profil, und werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>Inhaberschaft</translation>
    </message>
    <message>
        <source>Asking the site...</source>
        <translation>Die Website wird gefragt...</translation>
    </message>
    <message>
        <source>Its certificate must come from a trusted authority. For a staging host, you can trust one certificate instead.</source>
        <translation>Sein Zertifikat muss von einer vertrauenswürdigen Stelle stammen. Bei einem Test-Host können Sie stattdessen einem einzelnen Zertifikat vertrauen.</translation>
    </message>
    <message>
        <source>Only the certificate in %1 is trusted.</source>
        <translation>Nur dem Zertifikat in %1 wird vertraut.</translation>
    </message>
    <message>
        <source>You have proven that it is yours, so it is asked as fast as the profile says.</source>
        <translation>Sie haben nachgewiesen, dass er Ihnen gehört, daher wird er so schnell gefragt, wie das Profil es sagt.</translation>
    </message>
    <message>
        <source>A public host gets at most %1 requests at once, and a wait of at least %2 ms. To lift that, save the token file, serve it as %3, and verify.</source>
        <translation>Ein öffentlicher Host erhält höchstens %1 Anfragen gleichzeitig und mindestens %2 ms Wartezeit. Um das aufzuheben, speichern Sie die Token-Datei, stellen sie als %3 bereit und prüfen.</translation>
    </message>
    <message>
        <source>Ownership is proven over http or https.</source>
        <translation>Die Inhaberschaft wird über http oder https nachgewiesen.</translation>
    </message>
</context>
<context>
    <name>cw::HostsDialog</name>
    <message>
        <source>Host settings</source>
        <translation>Host-Einstellungen</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>&amp;Add host</source>
        <translation>Host hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>&amp;Host name</source>
        <translation>&amp;Hostname</translation>
    </message>
    <message>
        <source>Rules and &amp;speed</source>
        <translation>&amp;Regeln und Tempo</translation>
    </message>
    <message>
        <source>&amp;Login</source>
        <translation>An&amp;meldung</translation>
    </message>
    <message>
        <source>&amp;Trust and ownership</source>
        <translation>Ver&amp;trauen und Inhaberschaft</translation>
    </message>
    <message>
        <source>Two entries have the same host name.</source>
        <translation>Zwei Einträge haben denselben Hostnamen.</translation>
    </message>
    <message>
        <source>%1: A password needs a user, or a header that refers to ${password}.</source>
        <translation>%1: Ein Passwort braucht einen Benutzer oder einen Header, der auf ${password} verweist.</translation>
    </message>
</context>
<context>
    <name>cw::ImportDialog</name>
    <message>
        <source>Import profiles or YaCy crawls</source>
        <translation>Profile oder YaCy-Crawls importieren</translation>
    </message>
    <message>
        <source>YaCy calls</source>
        <translation>YaCy-Aufrufe</translation>
    </message>
    <message>
        <source>Paste calls from YaCy&apos;s Process Scheduler, one per line, or the XML of its crawl profiles. Each becomes a profile, with a report of what differs. No crawl is started.</source>
        <translation>Fügen Sie Aufrufe aus YaCys Prozess-Planer ein, einen pro Zeile, oder das XML seiner Crawl-Profile. Jeder wird zu einem Profil, mit einem Bericht über die Unterschiede. Es wird kein Crawl gestartet.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>From &amp;files...</source>
        <translation>Aus &amp;Dateien...</translation>
    </message>
</context>
<context>
    <name>cw::LinesEdit</name>
    <message>
        <source>… %L1 lines in all, too many to edit here. Press Delete to clear them.</source>
        <translation>… insgesamt %L1 Zeilen, zu viele zum Bearbeiten. Entf leert sie.</translation>
    </message>
</context>
<context>
    <name>cw::LinkTable</name>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Links out</source>
        <translation>Ausgehend</translation>
    </message>
    <message>
        <source>Links in</source>
        <translation>Eingehend</translation>
    </message>
</context>
<context>
    <name>cw::LogFilterBar</name>
    <message>
        <source>Text in URL, title or reason</source>
        <translation>Text in URL, Titel oder Grund</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Host or folder</source>
        <translation>Host oder Ordner</translation>
    </message>
    <message>
        <source>Read the text as a pattern for the whole URL</source>
        <translation>Den Text als Muster für die ganze URL lesen</translation>
    </message>
    <message>
        <source>Such as 404 or 5xx</source>
        <translation>Etwa 404 oder 5xx</translation>
    </message>
    <message>
        <source>Such as example.org, *.example.org or example.org/docs/</source>
        <translation>Etwa example.org, *.example.org oder example.org/docs/</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>Jedes Ergebnis</translation>
    </message>
</context>
<context>
    <name>cw::LogModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Title or reason</source>
        <translation>Titel oder Grund</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>cw::LogTab</name>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Follo&amp;w the end</source>
        <translation>Dem Ende &amp;folgen</translation>
    </message>
    <message>
        <source>Structure gra&amp;ph</source>
        <translation>S&amp;trukturgraph</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Only failed and held URLs can be retried.</source>
        <translation>Nur fehlgeschlagene und zurückgehaltene URLs lassen sich wiederholen.</translation>
    </message>
    <message>
        <source>Searching; so far %L1</source>
        <translation>Wird gesucht; bisher %L1</translation>
    </message>
    <message>
        <source>URLs that match: %L1</source>
        <translation>Passende URLs: %L1</translation>
    </message>
    <message>
        <source>URLs with an outcome: %L1</source>
        <translation>URLs mit Ergebnis: %L1</translation>
    </message>
    <message>
        <source>No URL that has left the queue matches.</source>
        <translation>Keine URL, die die Warteschlange verlassen hat, passt.</translation>
    </message>
    <message>
        <source>Each URL appears here with its outcome.</source>
        <translation>Jede URL erscheint hier mit ihrem Ergebnis.</translation>
    </message>
</context>
<context>
    <name>cw::LogTable</name>
    <message>
        <source>Follo&amp;w</source>
        <translation>&amp;Folgen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL kopieren</translation>
    </message>
    <message>
        <source>Select at most %L1 rows. The command &quot;export urls&quot; writes the whole log.</source>
        <translation>Wählen Sie höchstens %L1 Zeilen. Der Befehl „export urls“ schreibt das ganze Protokoll.</translation>
    </message>
</context>
<context>
    <name>cw::LoginMover</name>
    <message>
        <source>The login has moved from the address to the host&apos;s settings. %1</source>
        <translation>Die Anmeldung wurde aus der Adresse in die Host-Einstellungen verschoben. %1</translation>
    </message>
</context>
<context>
    <name>cw::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Se&amp;ttings...</source>
        <translation>Eins&amp;tellungen...</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Crawl</source>
        <translation>&amp;Crawl</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>&amp;All crawls</source>
        <translation>&amp;Alle Crawls</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
</context>
<context>
    <name>cw::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>cw::MonitorPage</name>
    <message>
        <source>&amp;Queues</source>
        <translation>&amp;Warteschlangen</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Über&amp;sicht</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>Ch&amp;anges</source>
        <translation>Ä&amp;nderungen</translation>
    </message>
    <message>
        <source>Re&amp;sults</source>
        <translation>Ergebn&amp;isse</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Wor&amp;kers</source>
        <translation>Wor&amp;ker</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Started %1, handle %2.</source>
        <translation>Gestartet %1, Kennung %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Paused; the last transfers are finishing</source>
        <translation>Pausiert; die letzten Abrufe laufen aus</translation>
    </message>
    <message>
        <source>Traps (%1)</source>
        <translation>Fallen (%1)</translation>
    </message>
</context>
<context>
    <name>cw::Notices</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The crawl &quot;%1&quot; has failed.</source>
        <translation>Der Crawl „%1“ ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The crawl &quot;%1&quot; has finished. Pages loaded: %2.</source>
        <translation>Der Crawl „%1“ ist fertig. Geladene Seiten: %2.</translation>
    </message>
    <message>
        <source>The crawl &quot;%1&quot; needs attention.</source>
        <translation>Der Crawl „%1“ braucht Ihre Aufmerksamkeit.</translation>
    </message>
    <message>
        <source>These crawls were still running when Crawlwright ended: %1</source>
        <translation>Diese Crawls liefen noch, als Crawlwright endete: %1</translation>
    </message>
</context>
<context>
    <name>cw::OptionEditor</name>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Reading the list...</source>
        <translation>Die Liste wird gelesen...</translation>
    </message>
    <message>
        <source>URLs in the list: %L1</source>
        <translation>URLs in der Liste: %L1</translation>
    </message>
</context>
<context>
    <name>cw::OptionForm</name>
    <message>
        <source>No option has these words.</source>
        <translation>Keine Option enthält diese Wörter.</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (%2 geändert)</translation>
    </message>
</context>
<context>
    <name>cw::PagePane</name>
    <message>
        <source>(The rest is not shown.)</source>
        <translation>(Der Rest wird nicht gezeigt.)</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Found on</source>
        <translation>Gefunden auf</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Canonical URL</source>
        <translation>Kanonische URL</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Character set</source>
        <translation>Zeichensatz</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its own date</source>
        <translation>Eigenes Datum</translation>
    </message>
    <message>
        <source>Last modified</source>
        <translation>Zuletzt geändert</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Field %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>There is no text to show.</source>
        <translation>Es gibt keinen Text zum Anzeigen.</translation>
    </message>
    <message>
        <source>Headers are kept for pages and redirects that came by HTTP.</source>
        <translation>Header werden für Seiten und Weiterleitungen behalten, die über HTTP kamen.</translation>
    </message>
    <message>
        <source>No copy of this page was kept, or it is not text.</source>
        <translation>Von dieser Seite wurde keine Kopie behalten, oder sie ist kein Text.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No page of the crawl links here.</source>
        <translation>Keine Seite des Crawls verlinkt hierher.</translation>
    </message>
    <message>
        <source>About the page</source>
        <translation>Über die Seite</translation>
    </message>
    <message>
        <source>Redirect chain</source>
        <translation>Weiterleitungskette</translation>
    </message>
    <message>
        <source>No redirect leads to this page or away from it.</source>
        <translation>Keine Weiterleitung führt zu dieser Seite oder von ihr weg.</translation>
    </message>
    <message>
        <source>The page has no links.</source>
        <translation>Die Seite hat keine Links.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Links out</source>
        <translation>Ausgehend</translation>
    </message>
    <message>
        <source>Links in</source>
        <translation>Eingehend</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Weiterleitungen</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Open the page in your browser</source>
        <translation>Die Seite in Ihrem Browser öffnen</translation>
    </message>
    <message>
        <source>Reading the links of all pages...</source>
        <translation>Die Links aller Seiten werden gelesen...</translation>
    </message>
</context>
<context>
    <name>cw::PageTable</name>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The crawl has not loaded a page yet.</source>
        <translation>Der Crawl hat noch keine Seite geladen.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Pages: %L1</source>
        <translation>Seiten: %L1</translation>
    </message>
    <message>
        <source>Select at most %L1 rows. Export writes them all.</source>
        <translation>Wählen Sie höchstens %L1 Zeilen. Ein Export schreibt alle.</translation>
    </message>
</context>
<context>
    <name>cw::ParametersTab</name>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Do not follow</source>
        <translation>Nicht folgen</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Query parameters</source>
        <translation>Abfrageparameter</translation>
    </message>
    <message>
        <source>No URL of the map has a query.</source>
        <translation>Keine URL der Karte hat einen Abfrageteil.</translation>
    </message>
</context>
<context>
    <name>cw::PatternEdit</name>
    <message>
        <source>One pattern per line, for example .*/print/.*</source>
        <translation>Ein Muster pro Zeile, z. B. .*/print/.*</translation>
    </message>
    <message>
        <source>Test...</source>
        <translation>Testen...</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>cw::PlanPage</name>
    <message>
        <source>&amp;Start crawl</source>
        <translation>Crawl &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Reset &amp;all but the start points</source>
        <translation>&amp;Alles außer den Startpunkten zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Find an option</source>
        <translation>&amp;Option suchen</translation>
    </message>
    <message>
        <source>Profile name</source>
        <translation>Profilname</translation>
    </message>
    <message>
        <source>Name this profile (optional)</source>
        <translation>Name dieses Profils (optional)</translation>
    </message>
    <message>
        <source>Find an option</source>
        <translation>Option suchen</translation>
    </message>
    <message>
        <source>Find an option by label or YaCy name</source>
        <translation>Option suchen, auch per YaCy-Name</translation>
    </message>
    <message>
        <source>H&amp;ost settings...</source>
        <translation>H&amp;ost-Einstellungen...</translation>
    </message>
    <message>
        <source>To start, correct the field &quot;%1&quot;.</source>
        <translation>Korrigieren Sie zum Starten das Feld „%1“.</translation>
    </message>
    <message>
        <source>To start, give a list that can be read.</source>
        <translation>Geben Sie zum Starten eine lesbare Liste an.</translation>
    </message>
</context>
<context>
    <name>cw::PresetMenu</name>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Save these settings as a preset...</source>
        <translation>Diese Einstellungen als Vorlage speichern...</translation>
    </message>
    <message>
        <source>Delete a preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>Delete the preset &quot;%1&quot;?</source>
        <translation>Die Vorlage „%1“ löschen?</translation>
    </message>
    <message>
        <source>Profiles that were made with it stay as they are.</source>
        <translation>Damit erstellte Profile bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>A name for all changed settings except the start points:</source>
        <translation>Ein Name für alle geänderten Einstellungen außer den Startpunkten:</translation>
    </message>
    <message>
        <source>Replace the preset &quot;%1&quot;?</source>
        <translation>Die Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Its present settings are lost.</source>
        <translation>Ihre jetzigen Einstellungen gehen verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>cw::PreviewPane</name>
    <message>
        <source>&amp;Why?...</source>
        <translation>&amp;Warum?...</translation>
    </message>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden durch</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pages lost and gained</source>
        <translation>Verlorene und gewonnene Seiten</translation>
    </message>
    <message>
        <source>The pages that an edit loses or gains appear here.</source>
        <translation>Die Seiten, die eine Änderung verliert oder gewinnt, erscheinen hier.</translation>
    </message>
    <message>
        <source>URLs by rule</source>
        <translation>URLs nach Regel</translation>
    </message>
    <message>
        <source>No rule keeps a URL out.</source>
        <translation>Keine Regel hält eine URL fern.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Website</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Reading the map...</source>
        <translation>Die Karte wird gelesen...</translation>
    </message>
    <message>
        <source>Working; pages so far: %L1</source>
        <translation>In Arbeit; bisherige Seiten: %L1</translation>
    </message>
    <message>
        <source>This shows the profile as it was before the mistake in the form.</source>
        <translation>Das zeigt das Profil, wie es vor dem Fehler im Formular war.</translation>
    </message>
    <message>
        <source>Give a start point to see what the crawl will do.</source>
        <translation>Geben Sie einen Startpunkt an, um zu sehen, was der Crawl tun wird.</translation>
    </message>
    <message>
        <source>No crawl of this site is stored yet. A probe loads up to %1 pages to map it, and indexes nothing.</source>
        <translation>Von dieser Website ist noch kein Crawl gespeichert. Eine Erkundung lädt bis zu %1 Seiten für eine Karte und indexiert nichts.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Checks (%1)</source>
        <translation>Prüfungen (%1)</translation>
    </message>
    <message>
        <source>No warnings. To test the profile at every edit, right-click a URL and pin it.</source>
        <translation>Keine Warnungen. Um das Profil bei jeder Änderung zu testen, klicken Sie rechts auf eine URL und machen sie zur Vorgabe.</translation>
    </message>
    <message>
        <source>%1
See the field &quot;%2&quot;.</source>
        <translation>%1
Siehe das Feld „%2“.</translation>
    </message>
    <message>
        <source>%1
See the field &quot;%2&quot;, line %3.</source>
        <translation>%1
Siehe das Feld „%2“, Zeile %3.</translation>
    </message>
</context>
<context>
    <name>cw::ProbeAction</name>
    <message>
        <source>Stop the pro&amp;be</source>
        <translation>Er&amp;kundung stoppen</translation>
    </message>
    <message>
        <source>Pro&amp;be the site</source>
        <translation>Website er&amp;kunden</translation>
    </message>
    <message>
        <source>Probing: %1 of at most %2 pages.</source>
        <translation>Erkundung: %1 von höchstens %2 Seiten.</translation>
    </message>
    <message>
        <source>The probe loaded no page. %1</source>
        <translation>Die Erkundung hat keine Seite geladen. %1</translation>
    </message>
</context>
<context>
    <name>cw::ProfileActions</name>
    <message>
        <source>Crawl profiles (*.crawl.json);;All files (*)</source>
        <translation>Crawl-Profile (*.crawl.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Save profile</source>
        <translation>Profil &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Import...</source>
        <translation>&amp;Importieren...</translation>
    </message>
    <message>
        <source>&amp;New profile</source>
        <translation>&amp;Neues Profil</translation>
    </message>
    <message>
        <source>&amp;Open profile...</source>
        <translation>Profil ö&amp;ffnen...</translation>
    </message>
    <message>
        <source>Open profile</source>
        <translation>Profil öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save profile &amp;as...</source>
        <translation>Profil speichern &amp;unter...</translation>
    </message>
    <message>
        <source>D&amp;uplicate profile</source>
        <translation>Profil &amp;duplizieren</translation>
    </message>
    <message>
        <source>Rena&amp;me profile...</source>
        <translation>Profil u&amp;mbenennen...</translation>
    </message>
    <message>
        <source>Rename profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
    <message>
        <source>&amp;Delete profile...</source>
        <translation>Profil &amp;löschen...</translation>
    </message>
    <message>
        <source>Delete the profile &quot;%1&quot;?</source>
        <translation>Das Profil „%1“ löschen?</translation>
    </message>
    <message>
        <source>The file %1 is deleted. Crawls that were started from it stay.</source>
        <translation>Die Datei %1 wird gelöscht. Daraus gestartete Crawls bleiben.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>As a &amp;profile file...</source>
        <translation>Als &amp;Profildatei...</translation>
    </message>
    <message>
        <source>As a &amp;YaCy call...</source>
        <translation>Als &amp;YaCy-Aufruf...</translation>
    </message>
    <message>
        <source>Change the address to that of your YaCy peer.</source>
        <translation>Ändern Sie die Adresse in die Ihres YaCy-Peers.</translation>
    </message>
    <message>
        <source>YaCy call</source>
        <translation>YaCy-Aufruf</translation>
    </message>
    <message>
        <source>As a &amp;command line...</source>
        <translation>Als &amp;Befehlszeile...</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>For a POSIX shell.</source>
        <translation>Für eine POSIX-Shell.</translation>
    </message>
    <message>
        <source>%1
They are not part of the export.</source>
        <translation>%1
Sie sind nicht Teil des Exports.</translation>
    </message>
    <message>
        <source>Save profile as</source>
        <translation>Profil speichern unter</translation>
    </message>
    <message>
        <source>Export profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Imported: %1 of %2. No crawl was started.</source>
        <translation>Importiert: %1 von %2. Es wurde kein Crawl gestartet.</translation>
    </message>
    <message>
        <source>Accept these settings?</source>
        <translation>Diese Einstellungen übernehmen?</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Accept them</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Save the profile &quot;%1&quot;?</source>
        <translation>Das Profil „%1“ speichern?</translation>
    </message>
    <message>
        <source>Your changes to it are lost if you do not.</source>
        <translation>Sonst gehen Ihre Änderungen daran verloren.</translation>
    </message>
</context>
<context>
    <name>cw::ProfileDocument</name>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>There already is a profile named &quot;%1&quot;.</source>
        <translation>Es gibt schon ein Profil namens „%1“.</translation>
    </message>
    <message>
        <source>Cannot rename %1.</source>
        <translation>%1 lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 lässt sich nicht löschen: %2.</translation>
    </message>
</context>
<context>
    <name>cw::QueuesTab</name>
    <message>
        <source>Find a host</source>
        <translation>Host suchen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Transfers in flight</source>
        <translation>Laufende Abrufe</translation>
    </message>
    <message>
        <source>No request is in flight.</source>
        <translation>Keine Anfrage läuft.</translation>
    </message>
    <message>
        <source>In flight, the oldest first</source>
        <translation>Laufend, die älteste zuerst</translation>
    </message>
    <message>
        <source>Hosts (%L1)</source>
        <translation>Hosts (%L1)</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>cw::ReasonTable</name>
    <message>
        <source>URLs</source>
        <translation>URLs</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>URLs by reason</source>
        <translation>URLs nach Grund</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>cw::RegexTester</name>
    <message>
        <source>Regex tester</source>
        <translation>Regex-Tester</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Matching line</source>
        <translation>Passende Zeile</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>One URL or text per line</source>
        <translation>Eine URL oder ein Text pro Zeile</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>A pattern must match the whole sample. Letter case is ignored.</source>
        <translation>Ein Muster muss auf das ganze Beispiel passen. Groß- und Kleinschreibung zählt nicht.</translation>
    </message>
    <message>
        <source>&amp;Patterns</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>Eines bauen</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>Or &amp;URLs of</source>
        <translation>Oder &amp;URLs von</translation>
    </message>
    <message>
        <source>Kind of pattern</source>
        <translation>Art des Musters</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Dateityp</translation>
    </message>
    <message>
        <source>Host and subdomains</source>
        <translation>Host und Subdomains</translation>
    </message>
    <message>
        <source>Text for the pattern</source>
        <translation>Text für das Muster</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>No crawl yet</source>
        <translation>Noch kein Crawl</translation>
    </message>
    <message>
        <source>Choose a crawl, to test its first %L1 URLs</source>
        <translation>Wählen Sie einen Crawl, um seine ersten %L1 URLs zu testen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Samples that match: %L1 of %L2</source>
        <translation>Passende Beispiele: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>cw::Remarks</name>
    <message>
        <source>Further remarks: %1.</source>
        <translation>Weitere Hinweise: %1.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>cw::ReportTable</name>
    <message>
        <source>The first %L1 rows. Export writes them all.</source>
        <translation>Die ersten %L1 Zeilen. Ein Export schreibt alle.</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
</context>
<context>
    <name>cw::ResultActions</name>
    <message>
        <source>Start &amp;over</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>Refresh all &amp;known pages</source>
        <translation>Alle bekannten Seiten &amp;auffrischen</translation>
    </message>
    <message>
        <source>From &amp;scratch...</source>
        <translation>Von &amp;Grund auf...</translation>
    </message>
    <message>
        <source>Re&amp;view removals...</source>
        <translation>Entfernungen &amp;durchsehen...</translation>
    </message>
    <message>
        <source>&amp;Broken links</source>
        <translation>Defekte &amp;Links</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Exportieren...</translation>
    </message>
    <message>
        <source>&amp;Flush to Solr...</source>
        <translation>An &amp;Solr übertragen...</translation>
    </message>
    <message>
        <source>&amp;Delete documents...</source>
        <translation>D&amp;okumente löschen...</translation>
    </message>
    <message>
        <source>Delete this &amp;crawl...</source>
        <translation>Diesen &amp;Crawl löschen...</translation>
    </message>
    <message>
        <source>A new crawl from the start points. Unchanged pages are not transferred again.</source>
        <translation>Ein neuer Crawl ab den Startpunkten. Unveränderte Seiten werden nicht erneut heruntergeladen.</translation>
    </message>
    <message>
        <source>Likewise, and it also checks the known pages that no link leads to.</source>
        <translation>Ebenso, und er prüft auch die bekannten Seiten, zu denen kein Link führt.</translation>
    </message>
    <message>
        <source>Loads every page in full, and then removes what it has not found.</source>
        <translation>Lädt jede Seite vollständig und entfernt dann, was er nicht gefunden hat.</translation>
    </message>
    <message>
        <source>Crawl &quot;%1&quot; from scratch?</source>
        <translation>„%1“ von Grund auf crawlen?</translation>
    </message>
    <message>
        <source>Every page is loaded in full. The old documents stay searchable until the new crawl has finished; then those that it has not found are removed.</source>
        <translation>Jede Seite wird vollständig geladen. Die alten Dokumente bleiben durchsuchbar, bis der neue Crawl fertig ist; dann werden die entfernt, die er nicht gefunden hat.</translation>
    </message>
    <message>
        <source>Crawl from scratch</source>
        <translation>Von Grund auf crawlen</translation>
    </message>
    <message>
        <source>Delete this document...</source>
        <translation>Dieses Dokument löschen...</translation>
    </message>
    <message>
        <source>Delete its host...</source>
        <translation>Seinen Host löschen...</translation>
    </message>
    <message>
        <source>Review removals</source>
        <translation>Entfernungen durchsehen</translation>
    </message>
    <message>
        <source>So many at once may mean a fault of the site, or a login wall. If so, keep them, and crawl again later.</source>
        <translation>So viele auf einmal können auf eine Störung der Website oder eine Anmeldeschranke deuten. Behalten Sie sie in dem Fall, und crawlen Sie später erneut.</translation>
    </message>
    <message>
        <source>Pages that failed to load, and those reached only through them, are spared.</source>
        <translation>Seiten, deren Laden fehlschlug, und die nur über sie erreichbaren bleiben verschont.</translation>
    </message>
    <message>
        <source>These documents (%L1) are still searchable. %2</source>
        <translation>Diese Dokumente (%L1) sind noch durchsuchbar. %2</translation>
    </message>
    <message>
        <source>&amp;Remove them</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>&amp;Restore the index to this crawl...</source>
        <translation>Index auf diesen Crawl &amp;zurücksetzen...</translation>
    </message>
</context>
<context>
    <name>cw::ResultTable</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Wird gelesen...</translation>
    </message>
    <message>
        <source>No row has this text.</source>
        <translation>Keine Zeile enthält diesen Text.</translation>
    </message>
</context>
<context>
    <name>cw::ResultsTab</name>
    <message>
        <source>Find in this table</source>
        <translation>In dieser Tabelle suchen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>cw::RollbackDialog</name>
    <message>
        <source>Restore the index</source>
        <translation>Index zurücksetzen</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>Restore the documents of this profile to their state at the end of %1?</source>
        <translation>Die Dokumente dieses Profils auf ihren Stand am Ende von %1 zurücksetzen?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The index is already in that state.</source>
        <translation>Der Index hat bereits diesen Stand.</translation>
    </message>
    <message>
        <source>%1

Search and exports follow at once, and Solr at the next flush. To undo this, restore the index to a later crawl.</source>
        <translation>%1

Suche und Exporte folgen sofort, Solr bei der nächsten Übertragung. Um das rückgängig zu machen, setzen Sie den Index auf einen späteren Crawl zurück.</translation>
    </message>
</context>
<context>
    <name>cw::RulesDialog</name>
    <message>
        <source>Change rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Change speed</source>
        <translation>Tempo ändern</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>The crawl&apos;s profile cannot be read. %1</source>
        <translation>Das Profil des Crawls ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>URLs that the change concerns</source>
        <translation>Von der Änderung betroffene URLs</translation>
    </message>
    <message>
        <source>The URLs that the change concerns appear here, up to %1 for each effect.</source>
        <translation>Die von der Änderung betroffenen URLs erscheinen hier, bis zu %1 je Wirkung.</translation>
    </message>
    <message>
        <source>Mi&amp;nimum</source>
        <translation>Mi&amp;nimum</translation>
    </message>
    <message>
        <source>Ma&amp;ximum</source>
        <translation>Ma&amp;ximum</translation>
    </message>
    <message>
        <source>Change an option to see what that does. Applying it can be undone.</source>
        <translation>Ändern Sie eine Option, um die Wirkung zu sehen. Das Anwenden lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Correct the marked field.</source>
        <translation>Korrigieren Sie das markierte Feld.</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Wird gezählt...</translation>
    </message>
    <message>
        <source>Leaves the queue</source>
        <translation>Verlässt die Warteschlange</translation>
    </message>
    <message>
        <source>Joins the queue</source>
        <translation>Wird eingereiht</translation>
    </message>
    <message>
        <source>Leaves the index</source>
        <translation>Verlässt den Index</translation>
    </message>
    <message>
        <source>Joins the index</source>
        <translation>Kommt in den Index</translation>
    </message>
    <message>
        <source>Until now: %1</source>
        <translation>Bisher: %1</translation>
    </message>
</context>
<context>
    <name>cw::SampleTour</name>
    <message>
        <source>Try the &amp;sample site</source>
        <translation>Beispiel-Website &amp;ausprobieren</translation>
    </message>
    <message>
        <source>A probe maps the sample site, and the preview shows what this plan would do. Choose the folder guide/print there and press Do not follow. Then press Start crawl.</source>
        <translation>Eine Erkundung kartiert die Beispiel-Website, und die Vorschau zeigt, was dieser Plan tun würde. Wählen Sie dort den Ordner guide/print und dann „Nicht folgen“. Danach „Crawl starten“.</translation>
    </message>
    <message>
        <source>Every URL gets an outcome and a reason. The endless calendar is soon held under Traps. Ctrl+B lists the broken links, and Search finds the word &quot;bucket&quot; in the PDF.</source>
        <translation>Jede URL erhält ein Ergebnis und einen Grund. Der endlose Kalender wird bald unter „Fallen“ zurückgehalten. Strg+B zeigt die defekten Links, und die Suche findet das Wort „bucket“ im PDF.</translation>
    </message>
</context>
<context>
    <name>cw::SchedulesDialog</name>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Last run</source>
        <translation>Letzter Lauf</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>Nächster Lauf</translation>
    </message>
    <message>
        <source>Schedules run while this window or &quot;crawlwright-cli serve&quot; is running. A run that was missed happens once.</source>
        <translation>Zeitpläne laufen, solange dieses Fenster oder „crawlwright-cli serve“ läuft. Ein verpasster Lauf wird einmal nachgeholt.</translation>
    </message>
    <message>
        <source>&amp;Edit profile</source>
        <translation>Profil &amp;bearbeiten</translation>
    </message>
    <message>
        <source>No saved profile has a schedule. Give one a &quot;Repeat&quot; under &quot;Schedule and Solr&quot;, and save it.</source>
        <translation>Kein gespeichertes Profil hat einen Zeitplan. Geben Sie einem unter „Zeitplan und Solr“ eine „Wiederholung“, und speichern Sie es.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>cw::SearchFilterBar</name>
    <message>
        <source>Any host</source>
        <translation>Jeder Host</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Jeder Typ</translation>
    </message>
    <message>
        <source>Any collection</source>
        <translation>Jede Sammlung</translation>
    </message>
    <message>
        <source>Any field, or name=value</source>
        <translation>Jedes Feld, oder Name=Wert</translation>
    </message>
</context>
<context>
    <name>cw::SearchPage</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Export these...</source>
        <translation>Diese exportieren...</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search the crawled pages</source>
        <translation>Die gecrawlten Seiten durchsuchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Nothing has been found so far.</source>
        <translation>Bisher wurde nichts gefunden.</translation>
    </message>
    <message>
        <source>No page within these filters matches.</source>
        <translation>Innerhalb dieser Filter passt keine Seite.</translation>
    </message>
    <message>
        <source>Type a word to search everything that your crawls have indexed.</source>
        <translation>Geben Sie ein Wort ein, um alles zu durchsuchen, was Ihre Crawls indexiert haben.</translation>
    </message>
    <message>
        <source>No page has all of these words.</source>
        <translation>Keine Seite enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>First results. The rest are being ranked...</source>
        <translation>Erste Ergebnisse. Die übrigen werden bewertet...</translation>
    </message>
    <message>
        <source>First results only.</source>
        <translation>Nur erste Ergebnisse.</translation>
    </message>
    <message>
        <source>Use &quot;quotes&quot; for a phrase, word* for a prefix, -word to leave pages out, and fields such as title:word.</source>
        <translation>Nutzen Sie &quot;Anführungszeichen&quot; für eine Phrase, wort* für einen Wortanfang, -wort zum Auslassen von Seiten und Felder wie title:wort.</translation>
    </message>
    <message>
        <source>The best %L1 pages</source>
        <translation>Die besten %L1 Seiten</translation>
    </message>
    <message>
        <source>Pages found: %L1. These are the best %L2.</source>
        <translation>Gefundene Seiten: %L1. Dies sind die besten %L2.</translation>
    </message>
    <message>
        <source>Pages found: %L1</source>
        <translation>Gefundene Seiten: %L1</translation>
    </message>
    <message>
        <source>Export search results</source>
        <translation>Suchergebnisse exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON Lines (*.jsonl)</source>
        <translation>CSV (*.csv);;JSON Lines (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>cw::SettingsDialog</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As in the environment; or http://user:password@host:3128, or none</source>
        <translation>Wie in der Umgebung; oder http://user:password@host:3128, oder none</translation>
    </message>
    <message>
        <source>Company CA file</source>
        <translation>CA-Datei der Firma</translation>
    </message>
    <message>
        <source>A PEM file, trusted besides the system&apos;s authorities</source>
        <translation>Eine PEM-Datei, der neben den Stellen des Systems vertraut wird</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Browser</translation>
    </message>
    <message>
        <source>Neither Chromium nor Chrome is on PATH</source>
        <translation>Weder Chromium noch Chrome liegt im PATH</translation>
    </message>
    <message>
        <source>For remote workers: redis://:password@host:6379</source>
        <translation>Für entfernte Worker: redis://:password@host:6379</translation>
    </message>
    <message>
        <source>Off; or a port such as 8090, or ADDRESS:PORT</source>
        <translation>Aus; oder ein Port wie 8090, oder ADRESSE:PORT</translation>
    </message>
    <message>
        <source>Only addresses and localhost</source>
        <translation>Nur Adressen und localhost</translation>
    </message>
    <message>
        <source>Crawls from the API may read this machine&apos;s &amp;files and variables</source>
        <translation>Crawls über die API dürfen &amp;Dateien und Variablen dieses Rechners lesen</translation>
    </message>
    <message>
        <source>Copy the &amp;secret</source>
        <translation>&amp;Geheimnis kopieren</translation>
    </message>
    <message>
        <source>&amp;Proxy</source>
        <translation>&amp;Proxy</translation>
    </message>
    <message>
        <source>Company C&amp;A file</source>
        <translation>&amp;CA-Datei der Firma</translation>
    </message>
    <message>
        <source>&amp;Browser</source>
        <translation>&amp;Browser</translation>
    </message>
    <message>
        <source>&amp;Redis</source>
        <translation>&amp;Redis</translation>
    </message>
    <message>
        <source>&amp;HTTP API</source>
        <translation>&amp;HTTP-API</translation>
    </message>
    <message>
        <source>Its host &amp;names</source>
        <translation>Ihre Host&amp;namen</translation>
    </message>
    <message>
        <source>These hold for every crawl in this workspace. A running crawl takes them up when it is resumed.</source>
        <translation>Das gilt für jeden Crawl in diesem Arbeitsbereich. Ein laufender Crawl übernimmt es, wenn er fortgesetzt wird.</translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation>&amp;Sprache, ab dem nächsten Start</translation>
    </message>
</context>
<context>
    <name>cw::Sidebar</name>
    <message>
        <source>Profiles and crawls</source>
        <translation>Profile und Crawls</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>All crawls</source>
        <translation>Alle Crawls</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
</context>
<context>
    <name>cw::SitePreviews</name>
    <message>
        <source>Give a start URL first.</source>
        <translation>Geben Sie zuerst eine Start-URL an.</translation>
    </message>
    <message>
        <source>Asking the site...</source>
        <translation>Die Website wird gefragt...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Link list</source>
        <translation>Linkliste</translation>
    </message>
    <message>
        <source>Start points: %L1. Left out: %L2.</source>
        <translation>Startpunkte: %L1. Ausgelassen: %L2.</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>Ausgelassen:</translation>
    </message>
    <message>
        <source>The site&apos;s robots.txt names no sitemap.</source>
        <translation>Die robots.txt der Website nennt keine Sitemap.</translation>
    </message>
    <message>
        <source>Sitemaps</source>
        <translation>Sitemaps</translation>
    </message>
    <message>
        <source>robots.txt names these. Choose one, or cancel and leave the field empty to use them all.</source>
        <translation>Die robots.txt nennt diese. Wählen Sie eine, oder brechen Sie ab und lassen das Feld leer, um alle zu nutzen.</translation>
    </message>
    <message>
        <source>Sample text</source>
        <translation>Textprobe</translation>
    </message>
    <message>
        <source>%1
A crawl would say: %2</source>
        <translation>%1
Ein Crawl würde sagen: %2</translation>
    </message>
</context>
<context>
    <name>cw::SiteTab</name>
    <message>
        <source>Hosts and folders</source>
        <translation>Hosts und Ordner</translation>
    </message>
    <message>
        <source>URLs in the folder</source>
        <translation>URLs im Ordner</translation>
    </message>
    <message>
        <source>Only this folder</source>
        <translation>Nur dieser Ordner</translation>
    </message>
    <message>
        <source>Do not follow</source>
        <translation>Nicht folgen</translation>
    </message>
    <message>
        <source>Do not index</source>
        <translation>Nicht indexieren</translation>
    </message>
</context>
<context>
    <name>cw::SolrDialog</name>
    <message>
        <source>The collection can be read and written. Documents there: %L1.</source>
        <translation>Die Collection ist lesbar und beschreibbar. Dokumente dort: %L1.</translation>
    </message>
    <message>
        <source>Flush to Solr</source>
        <translation>An Solr übertragen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The one in the keychain</source>
        <translation>Das im Schlüsselbund</translation>
    </message>
    <message>
        <source>Send &amp;all, also those that have not changed</source>
        <translation>&amp;Alle senden, auch die unveränderten</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Flush</source>
        <translation>Übertra&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Collection&apos;s address</source>
        <translation>Adresse der &amp;Collection</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Or its &amp;variable</source>
        <translation>Oder seine &amp;Variable</translation>
    </message>
    <message>
        <source>&amp;Documents</source>
        <translation>&amp;Dokumente</translation>
    </message>
    <message>
        <source>Those of this profile</source>
        <translation>Die dieses Profils</translation>
    </message>
    <message>
        <source>The whole index</source>
        <translation>Der ganze Index</translation>
    </message>
    <message>
        <source>The collection %1</source>
        <translation>Die Sammlung %1</translation>
    </message>
    <message>
        <source>This profile has not been crawled yet</source>
        <translation>Dieses Profil wurde noch nicht gecrawlt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A password needs a user.</source>
        <translation>Ein Passwort braucht einen Benutzer.</translation>
    </message>
    <message>
        <source>Solr is up to date. %1</source>
        <translation>Solr ist auf dem neuesten Stand. %1</translation>
    </message>
</context>
<context>
    <name>cw::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Regex tester...</source>
        <translation>&amp;Regex-Tester...</translation>
    </message>
    <message>
        <source>&amp;Crawl check...</source>
        <translation>&amp;Crawl-Prüfung...</translation>
    </message>
    <message>
        <source>Workspace &amp;exclusions...</source>
        <translation>&amp;Ausschlüsse des Arbeitsbereichs...</translation>
    </message>
    <message>
        <source>&amp;Schedules...</source>
        <translation>&amp;Zeitpläne...</translation>
    </message>
</context>
<context>
    <name>cw::TrapsTab</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Apply the rule</source>
        <translation>Regel anwenden</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Suspected traps</source>
        <translation>Mutmaßliche Fallen</translation>
    </message>
    <message>
        <source>These groups of URLs kept growing but brought little new text. They are held, and the rest of the crawl goes on.</source>
        <translation>Diese Gruppen von URLs wuchsen immer weiter, brachten aber wenig neuen Text. Sie sind zurückgehalten, und der übrige Crawl geht weiter.</translation>
    </message>
    <message>
        <source>%1 (released)</source>
        <translation>%1 (freigegeben)</translation>
    </message>
    <message>
        <source>Samples:
%1

Rule: %2</source>
        <translation>Beispiele:
%1

Regel: %2</translation>
    </message>
</context>
<context>
    <name>cw::UrlNotes</name>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Pin: must be indexed</source>
        <translation>Vorgabe: muss indexiert werden</translation>
    </message>
    <message>
        <source>Pin: must be skipped</source>
        <translation>Vorgabe: muss ausgelassen werden</translation>
    </message>
    <message>
        <source>Ignore the parameter %1</source>
        <translation>Den Parameter %1 ignorieren</translation>
    </message>
</context>
<context>
    <name>cw::WelcomePane</name>
    <message>
        <source>Welcome to Crawlwright</source>
        <translation>Willkommen bei Crawlwright</translation>
    </message>
    <message>
        <source>It shows what a crawl will do before it runs.</source>
        <translation>Es zeigt vorab, was ein Crawl tun wird.</translation>
    </message>
    <message>
        <source>Crawl a site</source>
        <translation>Eine Website crawlen</translation>
    </message>
    <message>
        <source>Type its address under Start URLs. Then probe the site to see a preview, or start at once.</source>
        <translation>Geben Sie ihre Adresse unter „Start-URLs“ ein. Erkunden Sie sie dann für eine Vorschau, oder starten Sie sofort.</translation>
    </message>
    <message>
        <source>See how it works</source>
        <translation>Sehen, wie es geht</translation>
    </message>
    <message>
        <source>A small site on this machine has a robots rule, a broken link, a PDF and an endless calendar. It takes a minute, and needs no network.</source>
        <translation>Eine kleine Website auf diesem Rechner hat eine robots-Regel, einen defekten Link, ein PDF und einen endlosen Kalender. Das dauert eine Minute und braucht kein Netz.</translation>
    </message>
    <message>
        <source>Come from YaCy</source>
        <translation>Von YaCy umsteigen</translation>
    </message>
    <message>
        <source>Paste the call of a crawl, and get a profile with the same options.</source>
        <translation>Fügen Sie den Aufruf eines Crawls ein, und Sie erhalten ein Profil mit denselben Optionen.</translation>
    </message>
    <message>
        <source>Read first</source>
        <translation>Erst lesen</translation>
    </message>
    <message>
        <source>The manual is built in.</source>
        <translation>Das Handbuch (auf Englisch) ist eingebaut.</translation>
    </message>
</context>
<context>
    <name>cw::WhyDialog</name>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Paste any URL</source>
        <translation>Beliebige URL einfügen</translation>
    </message>
    <message>
        <source>Reached by these links, from a start point</source>
        <translation>Über diese Links erreicht, ab einem Startpunkt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>&amp;Go to the field</source>
        <translation>&amp;Zum Feld</translation>
    </message>
    <message>
        <source>Link path</source>
        <translation>Linkpfad</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Normal form: %1</source>
        <translation>Normalform: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>cw::WorkersTab</name>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Pages/s</source>
        <translation>Seiten/s</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Hosts now</source>
        <translation>Hosts jetzt</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>No worker is connected.</source>
        <translation>Kein Worker ist verbunden.</translation>
    </message>
    <message>
        <source>Pages are counted for all crawls of this workspace.</source>
        <translation>Die Seiten werden für alle Crawls dieses Arbeitsbereichs gezählt.</translation>
    </message>
</context>
</TS>
