#include "parse/ActionLinks.h"

#include "base/Ascii.h"

#include <vector>

namespace cw {

bool hasActionAttribute(HtmlTokenizer &tokenizer)
{
    const auto getValue = [&tokenizer](const char *name) { return tokenizer.attribute(name).value_or(""); };
    for (const char *name : {"data-confirm", "data-turbo-confirm", "hx-confirm", "hx-post", "hx-put", "hx-delete"}) {
        if (tokenizer.attribute(name))
            return true;
    }
    for (const char *name : {"data-method", "data-turbo-method"}) {
        if (ascii::hasWord("post put patch delete", getValue(name)))
            return true;
    }
    return ascii::lowered(getValue("onclick")).contains("confirm") || isActionLabel(getValue("title")) ||
           isActionLabel(getValue("aria-label"));
}

bool isActionLabel(std::string_view text)
{
    constexpr std::string_view verbs =
        "delete remove cancel destroy discard erase unsubscribe deactivate disable revoke purge logout logoff signout "
        "löschen entfernen stornieren kündigen abmelden ausloggen abbestellen supprimer annuler déconnexion eliminar "
        "borrar cancelar excluir remover elimina cancella verwijderen uitloggen usuń wyloguj удалить Удалить выйти "
        "Выйти 删除 退出 削除 ログアウト";
    constexpr std::string_view determiners = "this my all se";
    constexpr ascii::ByteSet separators = ascii::whitespace.with("[]().!?:|-");
    std::vector<std::string_view> words;
    for (auto word = ascii::takeWord(text, separators); !word.empty(); word = ascii::takeWord(text, separators)) {
        if (!ascii::hasWord(determiners, word))
            words.push_back(word);
    }
    if (words.empty() || words.size() > 2)
        return false;
    // The verb comes last in German and Dutch.
    return ascii::hasWord(verbs, words.front()) || ascii::hasWord(verbs, words.back()) ||
           (words.size() == 2 && ascii::hasWord(verbs, std::string(words.front()).append(words.back())));
}

} // namespace cw
