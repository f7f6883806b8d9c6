<?xml version="1.0" encoding="UTF-8"?>
<!-- Made for these tests: a little of everything, with things that cadbridge does not know. -->
<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" xmlns:x="urn:other" version="1.2" date="2024-01-01" time="00:00:00">
	<Units>
		<Metric areaUnit="hectare" linearUnit="meter" volumeUnit="cubicMeter" temperatureUnit="celsius" pressureUnit="mmHG" diameterUnit="millimeter" angularUnit="grads"/>
	</Units>
	<CoordinateSystem epsgCode="25832"/>
	<Project name="Städtchen"/>
	<CgPoints>
		<CgPoint name="1" code="IP" oID='a>b'>0 0 10</CgPoint>
		<!-- <CgPoint name="9">9 9</CgPoint> -->
		<CgPoint name="2" desc="Ecke ä" latitude="50.1">0. 100. 11</CgPoint>
		<CgPoint name="BM A"><![CDATA[50 100]]> 12</CgPoint>
	</CgPoints>
	<CgPoints name="Control">
		<CgPoint pntRef="1"/>
		<CgPoint pntRef="BM A"/>
	</CgPoints>
	<CgPoints name="Trees">
		<CgPoint name="7" code="OAK">20 20</CgPoint>
		<CgPoint name="8" code="ASH">30 20</CgPoint>
	</CgPoints>
	<Monuments>
		<Monument name="Stone" pntRef="2"/>
	</Monuments>
	<Surfaces>
		<Surface name="EG" state="existing">
			<SourceData><Breaklines><Breakline><PntList3D>0 0 10 100 100 10</PntList3D></Breakline></Breaklines></SourceData>
			<Definition surfType="TIN" area2DSurf="1" elevMax="10">
				<Pnts>
					<P id="5" pntRef="1"/>
					<P id="6">0 100 10</P>
					<P id="9">100 100 10</P>
					<P id="8">100 0 10</P>
					<P id="20">200 0 99</P>
				</Pnts>
				<Faces>
					<F>5 6 9</F>
					<F n="0 0 1">5 8 9</F>
					<F i="1">8 9 20</F>
				</Faces>
			</Definition>
			<Feature code="theirs"><Property label="a" value="b"/></Feature>
		</Surface>
		<Surface name="FG">
			<Definition surfType="grid">
				<Pnts><P id="1">0 0 12</P><P id="2">0 10 12</P><P id="3">10 10 12</P><P id="4">10 0 12</P></Pnts>
				<Faces><F>1 2 3 4</F></Faces>
			</Definition>
		</Surface>
		<SurfVolumes surfVolCalcMethod="grid">
			<SurfVolume name="Pad" surfBase="EG" surfCompare="FG" volCut="0" volFill="200" volTotal="200"/>
		</SurfVolumes>
	</Surfaces>
	<Alignments>
		<Alignment name="High_Street" length="277.0796" staStart="100">
			<CoordGeom>
				<Line name="first" dir="0" length="100" staStart="100">
					<Start pntRef="1"/>
					<End pntRef="2"></End>
					<Feature code="theirs"/>
				</Line>
				<Curve rot="ccw" radius="100" delta="100" staStart="200">
					<Start>0 100</Start>
					<Center>100 100</Center>
					<End>100 200</End>
					<PI>0 200</PI>
				</Curve>
				<Spiral rot="ccw" spiType="clothoid" length="20" radiusStart="100" radiusEnd="INF">
					<Start>100 200</Start>
					<PI>106.673 200</PI>
					<End>119.9467 198.6682</End>
				</Spiral>
			</CoordGeom>
			<StaEquation staInternal="150" staAhead="1000"/>
			<Profile name="High Street">
				<ProfSurf name="Ground"><PntList2D>100 10 150 10</PntList2D><PntList2D>160 11 200 11</PntList2D></ProfSurf>
				<ProfAlign name="Design">
					<PVI desc="tie-in">100 10</PVI>
					<ParaCurve length="20">150 11</ParaCurve>
					<UnsymParaCurve lengthIn="10" lengthOut="20">200 10</UnsymParaCurve>
					<CircCurve radius="-500" length="20">280 11.6</CircCurve>
					<PVI>350 10.2</PVI>
				</ProfAlign>
			</Profile>
			<CrossSects>
				<CrossSect sta="150" name="B" areaCut="3">
					<CrossSectSurf name="Lines - B - EG(2)"><PntList2D>-5 10 8 10</PntList2D></CrossSectSurf>
					<DesignCrossSectSurf name="Kerb"><CrossSectPnt>0 0</CrossSectPnt></DesignCrossSectSurf>
				</CrossSect>
				<CrossSect sta="110" name="A">
					<CrossSectSurf name="Lines - A - FG(1)"><PntList2D>-50. 0. -0. 0. 50. 0.</PntList2D></CrossSectSurf>
				</CrossSect>
			</CrossSects>
			<Superelevation><FullSuperelev>4</FullSuperelev></Superelevation>
			<Feature name="SpeedStation"><Property label="station" value="100"/><Property label="speed" value="50"/></Feature>
		</Alignment>
	</Alignments>
	<Roadways>
		<Roadway name="Corridor" alignmentRefs="High_Street" surfaceRefs="EG FG"/>
	</Roadways>
	<Parcels>
		<Parcel name="Lot 4" area="0.25" owner="Parish">
			<CoordGeom>
				<Line><Start pntRef="1"/><End pntRef="2"/></Line>
				<Line><Start pntRef="2"/><End pntRef="BM A"/></Line>
				<Line><Start pntRef="BM A"/><End pntRef="1"/></Line>
			</CoordGeom>
		</Parcel>
	</Parcels>
	<PlanFeatures name="Kerbs">
		<PlanFeature name="Kerb">
			<CoordGeom>
				<Line><Start pntRef="1"/><End>0 10 10</End></Line>
				<Curve rot="ccw" radius="10"><Start>0 10 10</Start><Center>10 10</Center><End>20 10 12</End></Curve>
			</CoordGeom>
			<Feature code="FeatureLine"><Property label="site" value="Grading"/><Property label="layer" value="C-KERB"/></Feature>
		</PlanFeature>
	</PlanFeatures>
	<PipeNetworks>
		<PipeNetwork name="Storm" pipeNetType="storm" alignmentRef="High_Street">
			<Structs>
				<Struct name="MH1 (Storm)" elevRim="10" elevSump="7.5">
					<Center>0 0</Center>
					<CircStruct diameter="1200" thickness="0.1" material="Concrete"/>
					<Invert elev="8" flowDir="out" refPipe="P1 (Storm)"/>
					<Feature code="StructureFeature"><Property label="controlSumpBy" value="depth"/></Feature>
				</Struct>
				<Struct name="MH2 (Storm)">
					<Center>30 40</Center>
					<RectStruct length="2" width="0.75"/>
					<Invert elev="7" flowDir="in" refPipe="P1 (Storm)" desc="north"/>
					<Invert elev="7.2" flowDir="in" refPipe="P2 (Storm)"/>
				</Struct>
				<Struct name="EndNullStruct0" desc="Dummy Null Structure for LandXML purposes">
					<Center>30 60</Center>
					<Connection/>
					<Invert elev="7.4" flowDir="out" refPipe="P2 (Storm)"/>
				</Struct>
			</Structs>
			<Pipes>
				<Pipe name="P1 (Storm)" refStart="MH1 (Storm)" refEnd="MH2 (Storm)" length="50.01" slope="0.02">
					<CircPipe diameter="300" mannings="0.013"/>
				</Pipe>
				<Pipe name="P2 (Storm)" refStart="MH2 (Storm)" refEnd="EndNullStruct0">
					<ElliPipe span="0.6" height="0.4"/>
				</Pipe>
			</Pipes>
		</PipeNetwork>
	</PipeNetworks>
	<x:Notes x:by="someone">Keep &amp; <x:b>this</x:b></x:Notes>
</LandXML>
