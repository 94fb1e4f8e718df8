<?xml version="1.0" encoding="UTF-8"?>
<!-- The field names are YaCy's. Words are found without case or accents, and in Chinese and Japanese. -->
<schema name="crawlwright" version="1.6">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="sku" type="string"/>
  <field name="title" type="words" multiValued="true"/>
  <field name="author" type="words"/>
  <field name="keywords" type="words"/>
  <field name="content_type" type="string" multiValued="true"/>
  <field name="last_modified" type="date"/>
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_sxt" type="string" multiValued="true"/>
  <dynamicField name="*_t" type="words"/>
  <dynamicField name="*_txt" type="words" multiValued="true"/>
  <dynamicField name="*_i" type="long"/>
  <dynamicField name="*_dt" type="date"/>
  <dynamicField name="*_dts" type="date" multiValued="true"/>

  <fieldType name="string" class="solr.StrField" docValues="true"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="date" class="solr.DatePointField" docValues="true"/>
  <fieldType name="words" class="solr.TextField" positionIncrementGap="100">
    <!-- The index has single characters too, because some words are one. -->
    <analyzer type="index">
      <tokenizer name="standard"/>
      <filter name="cjkWidth"/>
      <filter name="lowercase"/>
      <filter name="asciiFolding"/>
      <filter name="cjkBigram" outputUnigrams="true"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="standard"/>
      <filter name="cjkWidth"/>
      <filter name="lowercase"/>
      <filter name="asciiFolding"/>
      <filter name="cjkBigram"/>
    </analyzer>
  </fieldType>
</schema>
