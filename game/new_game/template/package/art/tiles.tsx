<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="garden" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="tiles.png" width="64" height="32"/>
 <tile id="3" type="wall">
  <properties>
   <property name="depth" type="float" value="0.6"/>
   <property name="shape" value="block"/>
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="material" value="water"/>
  </properties>
 </tile>
 <tile id="5" type="gem"/>
 <tile id="6" type="slime"/>
 <tile id="7" type="hero"/>
</tileset>
