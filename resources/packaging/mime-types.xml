<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flowsmith-map">
    <comment>Flowsmith map</comment>
    <comment xml:lang="zh_CN">Flowsmith 地图</comment>
    <sub-class-of type="text/plain"/>
    <icon name="flowsmith"/>
    <glob pattern="*.flowmap"/>
    <magic><match type="string" offset="0" value="flowmap "/></magic>
  </mime-type>
  <mime-type type="application/x-flowsmith-asset">
    <comment>Flowsmith baked asset</comment>
    <comment xml:lang="zh_CN">Flowsmith 烘焙资源</comment>
    <icon name="flowsmith"/>
    <glob pattern="*.flow"/>
    <magic><match type="string" offset="0" value="\x89FLOW\r\n\x1a"/></magic>
  </mime-type>
</mime-info>
