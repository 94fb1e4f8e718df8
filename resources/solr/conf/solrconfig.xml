<?xml version="1.0" encoding="UTF-8"?>
<!-- A collection for Crawlwright's documents. Crawlwright commits each batch itself. -->
<config>
  <luceneMatchVersion>9.0</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>
  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
  </updateHandler>
  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">text_t</str>
    </lst>
  </requestHandler>
</config>
