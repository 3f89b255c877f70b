#include "engine/capi/inner/handles.h"
#include "engine/content/languages/tags.h"
#include "engine/content/languages/translator.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/pack/manifest.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace bw;
using namespace bw::capi;

namespace {

Made<content::Kind> kindNamed(const char* kind)
{
    return content::lookUpKind(kind).map_error(
        [](const schema::Problem& problem) { return fail(BW_ERROR_NOT_FOUND, problem.message); });
}

// A null key gives the first record of the kind.
Made<content::RecordPtr> recordOrFirst(const bw_pack& pack, content::Kind kind, const char* key)
{
    if (key)
        return recordOf(pack, kind, key);
    if (!pack.content.records(kind).empty())
        return pack.content.records(kind).front();
    if (kind == content::Kind::Settings)
        return std::make_shared<const content::Settings>();
    return tl::unexpected(
        fail(BW_ERROR_NOT_FOUND, fmt::format("The pack has no {}.", schema::lowered(content::info(kind).plural))));
}

Made<std::string> assetHashOf(const bw_pack& pack, const char* keyOrHash)
{
    using content::Asset;
    if (const content::RecordPtr record = content::resolved(pack.content, {Asset::kind, keyOrHash})) {
        if (const std::string& hash = static_cast<const Asset&>(*record).hash; !hash.empty())
            return hash;
        return tl::unexpected(
            fail(BW_ERROR_NOT_FOUND, fmt::format("The asset “{}” was exported without a file.", keyOrHash)));
    }
    for (const content::RecordPtr& record : pack.content.records(Asset::kind)) {
        if (*keyOrHash && static_cast<const Asset&>(*record).hash == keyOrHash)
            return keyOrHash;
    }
    return tl::unexpected(fail(BW_ERROR_NOT_FOUND, fmt::format("There is no asset “{}”.", keyOrHash)));
}

} // namespace

bw_pack::bw_pack(content::Content records, content::AssetBytes bytes)
    : language(content::settingsOf(records).language)
    , untranslated(std::move(records))
    , assetBytes(std::move(bytes))
{
    content = translations[language] = content::translated(untranslated, language);
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : untranslated.records(kind.kind))
            keys.at(static_cast<std::size_t>(kind.kind)).push_back(record->key.c_str());
    }
}

Made<content::RecordPtr> bw::capi::recordOf(const bw_pack& pack, content::Kind kind, std::string_view key)
{
    return pack.content.lookUp(kind, key).map_error(
        [](const schema::Problem& problem) { return fail(BW_ERROR_NOT_FOUND, problem.message); });
}

bw_status bw_pack_open_unzipped(const char* manifest, size_t manifest_size, const char* content, size_t content_size,
                                bw_pack** pack)
{
    return guarded(__func__, {manifest, content, cleared(pack)}, [&] {
        auto read = pack::checkEntrySize(pack::manifestEntry, manifest_size)
                        .and_then([&] { return pack::checkEntrySize(pack::contentEntry, content_size); })
                        .and_then([&] {
                            return pack::readManifest({manifest, manifest_size});
                        })
                        .and_then([&](const pack::Manifest& stated) {
                            return pack::readContent({content, content_size}, stated);
                        });
        if (!read)
            return fail("This file", read.error());
        *pack = new bw_pack(std::move(*read), {});
        return BW_OK;
    });
}

void bw_pack_free(bw_pack* pack)
{
    delete pack;
}

bw_status bw_pack_set_language(bw_pack* pack, const char* wanted)
{
    return guarded(__func__, {pack, wanted}, [&] {
        const std::string language = content::bestLanguage(pack->untranslated, wanted);
        if (language.empty())
            return fail(BW_ERROR_NOT_FOUND,
                        fmt::format("The pack has no language for “{}”. It has: {}.", wanted,
                                    fmt::join(content::languagesOf(pack->untranslated), ", ")));
        if (!pack->translations.contains(language))
            pack->translations.emplace(language, content::translated(pack->untranslated, language));
        pack->content = pack->translations.at(language);
        pack->language = language;
        pack->last.rules.reset();
        return BW_OK;
    });
}

bw_status bw_pack_language(const bw_pack* pack, const char** language)
{
    return guarded(__func__, {pack, cleared(language)}, [&] {
        *language = pack->translations.find(pack->language)->first.c_str();
        return BW_OK;
    });
}

bw_status bw_pack_keys(const bw_pack* pack, const char* kind, bw_texts* keys)
{
    return guarded(__func__, {pack, kind, cleared(keys)}, [&] {
        const Made<content::Kind> named = kindNamed(kind);
        if (!named)
            return named.error();
        const std::vector<const char*>& all = pack->keys.at(static_cast<std::size_t>(*named));
        *keys = {static_cast<std::int32_t>(all.size()), all.data()};
        return BW_OK;
    });
}

bw_status bw_pack_name(const bw_pack* pack, const char* kind, const char* key, const char** name)
{
    return guarded(__func__, {pack, kind, key, cleared(name)}, [&] {
        const auto record = kindNamed(kind).and_then([&](content::Kind named) { return recordOf(*pack, named, key); });
        if (!record)
            return record.error();
        *name = (*record)->title().c_str();
        return BW_OK;
    });
}

bw_status bw_pack_record(const bw_pack* pack, const char* kind, const char* key, char** json)
{
    return guarded(__func__, {pack, kind, cleared(json)}, [&] {
        const Made<content::Kind> named = kindNamed(kind);
        const auto record = named.and_then([&](content::Kind found) { return recordOrFirst(*pack, found, key); });
        if (!record)
            return record.error();
        const content::RecordPtr whole = content::resolved(pack->content, {*named, (*record)->key});
        return giveText(schema::toJson(content::info(*named).encode(whole ? *whole : **record)), json);
    });
}

bw_status bw_pack_asset(const bw_pack* pack, const char* asset, char** bytes, size_t* size)
{
    return guarded(__func__, {pack, asset, cleared(bytes), cleared(size)}, [&] {
        const Made<std::string> hash = assetHashOf(*pack, asset);
        if (!hash)
            return hash.error();
        if (!pack->assetBytes)
            return fail(BW_ERROR_STATE, fmt::format("This pack was opened unzipped. Read assets/{} yourself.", *hash));
        const std::optional<std::string> file = pack->assetBytes(*hash);
        if (!file)
            return fail(BW_ERROR_DAMAGED,
                        fmt::format("The pack is damaged: the asset “{}” cannot be unpacked.", asset));
        const bw_status status = giveText(*file, bytes);
        *size = status == BW_OK ? file->size() : 0;
        return status;
    });
}
