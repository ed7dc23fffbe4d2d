"""Modules whose distribution has another name, and packages that several distributions share."""

import re
from collections.abc import Sequence
from functools import cache

# `module=best,other`, or `one|another` where unrelated distributions claim the name and neither is a safe choice.
# The longest dotted prefix of an import decides. Text, since it loads faster than a literal.
_ENTRIES = """
_cffi_backend=cffi _distutils_hack=setuptools _pytest=pytest _yaml=pyyaml a2a=a2a-sdk absl=absl-py adodbapi=pywin32
ag_ui=ag-ui-protocol ahocorasick=pyahocorasick airflow=apache-airflow,apache-airflow-core
aliyunsdkcore=aliyun-python-sdk-core allauth=django-allauth allure=allure-python-commons,allure-pytest
allure_commons=allure-python-commons amp_C=apex|nvidia-apex amplitude=amplitude-analytics ansible=ansible-core,ansible
antlr4=antlr4-python3-runtime anymail=django-anymail apex_C=apex|nvidia-apex apiclient=google-api-python-client
apitools=google-apitools appium=appium-python-client AppKit=pyobjc-framework-cocoa,pyobjc arango=python-arango
argon2=argon2-cffi atlassian=atlassian-python-api attr=attrs auth0=auth0-python autogen=ag2|pyautogen|autogen
autoslug=django-autoslug aws_cdk=aws-cdk-lib axes=django-axes azure.core=azure-core azure.identity=azure-identity
azure.storage.blob=azure-storage-blob azure.storage.filedatalake=azure-storage-file-datalake
azure.storage.fileshare=azure-storage-file-share barcode=python-barcode bidi=python-bidi Bio=biopython BioSQL=biopython
blackd=black blib2to3=black bluetooth=pybluez boolean=boolean-py box=python-box brotli=brotli,brotlipy
bs4=beautifulsoup4 bson=pymongo,bson cachalot=django-cachalot caffe2=torch cairo=pycairo can=python-can capnp=pycapnp
cassandra=cassandra-driver,scylla-driver cattr=cattrs cfn_tools=cfn-flip cfnlint=cfn-lint chess=chess,python-chess
circus=circus,kantoku clang=libclang,clang cocotb_tools=cocotb codespell_lib=codespell consul=python-consul,py-consul
corsheaders=django-cors-headers cpuinfo=py-cpuinfo crispy_forms=django-crispy-forms crontab=python-crontab|crontab
Crypto=pycryptodome,pycrypto Cryptodome=pycryptodomex cuda.bindings=cuda-bindings,cuda-python
cutlass=nvidia-cutlass-dsl,nvidia-cutlass
cv2=opencv-python,opencv-python-headless,opencv-contrib-python,opencv-contrib-python-headless
cyclonedx=cyclonedx-python-lib daemon=python-daemon databricks.sdk=databricks-sdk
databricks.sql=databricks-sql-connector datahub=acryl-datahub dateutil=python-dateutil dbt=dbt-core dbus=dbus-python
debian=python-debian debug_toolbar=django-debug-toolbar decouple=python-decouple discord=discord-py,py-cord
distutils=setuptools django_filters=django-filter dns=dnspython dockerpycreds=docker-pycreds docopt=docopt,docopt-ng
docx=python-docx dogpile=dogpile-cache dotenv=python-dotenv editor=python-editor|editor elasticapm=elastic-apm
elftools=pyelftools enchant=pyenchant engineio=python-engineio environ=django-environ|environ-config|python-environ
erfa=pyerfa factory=factory-boy faiss=faiss-cpu,faiss-gpu,faiss fasttext=fasttext,fasttext-wheel
ffmpeg=ffmpeg-python|python-ffmpeg firecrawl=firecrawl-py fitz=pymupdf fla=flash-linear-attention,fla-core
flashinfer=flashinfer-python Foundation=pyobjc-framework-cocoa,pyobjc fpdf=fpdf2,fpdf freetype=freetype-py
frontmatter=python-frontmatter functorch=torch fuse=fusepy|fuse-python fused_layer_norm_cuda=apex|nvidia-apex
geventwebsocket=gevent-websocket gflags=python-gflags gi=pygobject gin=gin-config git=gitpython github=pygithub
github3=github3-py gitlab=python-gitlab gnupg=python-gnupg|gnupg google._upb=protobuf google.adk=google-adk
google.ads=google-ads google.api=googleapis-common-protos google.api_core=google-api-core google.auth=google-auth
google.cloud._helpers=google-cloud-core google.cloud.aiplatform=google-cloud-aiplatform
google.cloud.bigquery=google-cloud-bigquery google.cloud.client=google-cloud-core
google.cloud.devtools.cloudbuild=google-cloud-build google.cloud.errorreporting=google-cloud-error-reporting
google.cloud.exceptions=google-cloud-core google.cloud.firestore=google-cloud-firestore
google.cloud.location=googleapis-common-protos google.cloud.logging=google-cloud-logging
google.cloud.pubsub=google-cloud-pubsub google.cloud.resourcemanager=google-cloud-resource-manager
google.cloud.secretmanager=google-cloud-secret-manager google.cloud.sql=cloud-sql-python-connector
google.cloud.storage=google-cloud-storage google.genai=google-genai google.generativeai=google-generativeai
google.iam=grpc-google-iam-v1,google-cloud-iam google.logging=googleapis-common-protos
google.longrunning=googleapis-common-protos google.oauth2=google-auth google.protobuf=protobuf
google.resumable_media=google-resumable-media google.rpc=googleapis-common-protos google.type=googleapis-common-protos
googleapiclient=google-api-python-client graphql=graphql-core gremlin_python=gremlinpython gridfs=pymongo
griffe=griffe,griffelib grpc=grpcio grpc_channelz=grpcio-channelz grpc_gcp=grpcio-gcp grpc_health=grpcio-health-checking
grpc_reflection=grpcio-reflection grpc_status=grpcio-status grpc_testing=grpcio-testing grpc_tools=grpcio-tools
guardian=django-guardian haiku=dm-haiku hamcrest=pyhamcrest haystack=haystack-ai|farm-haystack|django-haystack hcl=pyhcl
hcl2=python-hcl2 health_check=django-health-check hid=hidapi|hid hubspot=hubspot-api-client humps=pyhumps
hydra=hydra-core ibis=ibis-framework igraph=igraph,python-igraph imblearn=imbalanced-learn impala=impyla
import_export=django-import-export importlinter=import-linter influxdb_client_3=influxdb3-python iptc=python-iptables
ipware=django-ipware iso639=python-iso639|iso639-lang|iso-639 jenkins=python-jenkins jks=pyjks jnius=pyjnius
jose=python-jose jpype=jpype1 jsonrpc=json-rpc jwt=pyjwt,jwt kafka=kafka-python,kafka-python-ng
keras=keras,tf-keras,keras-nightly key_value=py-key-value-aio keycloak=python-keycloak
kiota_abstractions=microsoft-kiota-abstractions kiota_http=microsoft-kiota-http lance=pylance ldap=python-ldap
ldclient=launchdarkly-server-sdk Levenshtein=levenshtein,python-levenshtein libarchive=libarchive-c|libarchive
libfuturize=future libvirt=libvirt-python lightning_fabric=pytorch-lightning,lightning-fabric,lightning
linebot=line-bot-sdk linkify_it=linkify-it-py llama_cpp=llama-cpp-python llama_index=llama-index,llama-index-core
lru=lru-dict lzo=python-lzo magic=python-magic,python-magic-bin,file-magic markdown_it=markdown-it-py
material=mkdocs-material MeCab=mecab-python3 megatron=megatron-core,megatron-lm mem0=mem0ai memcache=python-memcached
mesonbuild=meson mesonpy=meson-python mlflow=mlflow,mlflow-skinny model_utils=django-model-utils mpl_toolkits=matplotlib
mptt=django-mptt mpv=python-mpv|mpv msgraph=msgraph-sdk msoffcrypto=msoffcrypto-tool
multipart=python-multipart|multipart mypyc=mypy mysql=mysql-connector-python,mysql-connector
MySQLdb=mysqlclient,mysql-python nacl=pynacl nats=nats-py nemo=nemo-toolkit newspaper=newspaper3k,newspaper4k
nexusrpc=nexus-rpc nmap=python-nmap nvidia_smi=nvidia-ml-py3 oauth2_provider=django-oauth-toolkit
objc=pyobjc-core,pyobjc odf=odfpy odps=pyodps office365=office365-rest-python-client onelogin=python3-saml|onelogin
open_clip=open-clip-torch open_clip_train=open-clip-torch OpenGL=pyopengl openid=python3-openid
opensearchpy=opensearch-py OpenSSL=pyopenssl openstack=openstacksdk opentelemetry=opentelemetry-api
opentelemetry.instrumentation._semconv=opentelemetry-instrumentation
opentelemetry.instrumentation.auto_instrumentation=opentelemetry-instrumentation
opentelemetry.instrumentation.dependencies=opentelemetry-instrumentation
opentelemetry.instrumentation.distro=opentelemetry-instrumentation
opentelemetry.instrumentation.environment_variables=opentelemetry-instrumentation
opentelemetry.instrumentation.instrumentor=opentelemetry-instrumentation
opentelemetry.instrumentation.propagators=opentelemetry-instrumentation
opentelemetry.instrumentation.sqlcommenter_utils=opentelemetry-instrumentation
opentelemetry.instrumentation.utils=opentelemetry-instrumentation
opentelemetry.propagators.aws=opentelemetry-propagator-aws-xray opentelemetry.propagators.b3=opentelemetry-propagator-b3
opentelemetry.propagators.composite=opentelemetry-api opentelemetry.propagators.jaeger=opentelemetry-propagator-jaeger
opentelemetry.propagators.textmap=opentelemetry-api opentelemetry.proto=opentelemetry-proto
opentelemetry.sdk=opentelemetry-sdk opentelemetry.semconv=opentelemetry-semantic-conventions
opentelemetry.util.http=opentelemetry-util-http orbax=orbax-checkpoint,orbax osgeo=gdal ot=pot
packageurl=packageurl-python paddle=paddlepaddle paho=paho-mqtt pam=python-pam passlib=passlib,libpass past=future
pasta=google-pasta pdfminer=pdfminer-six,pdfminer phonenumber_field=django-phonenumber-field
phonenumbers=phonenumbers,phonenumberslite PIL=pillow,pillow-simd,pil piptools=pip-tools pkcs11=python-pkcs11
pkg_resources=setuptools playhouse=peewee png=pypng pptx=python-pptx prestodb=presto-python-client
progressbar=progressbar2,progressbar proto=proto-plus psycopg2=psycopg2,psycopg2-binary puresasl=pure-sasl pwn=pwntools
pwnlib=pwntools pxr=usd-core pybullet_data=pybullet pycrfsuite=python-crfsuite pydantic_ai=pydantic-ai,pydantic-ai-slim
pydispatch=pydispatcher,pypydispatcher pygame=pygame,pygame-ce pylab=matplotlib pylsp=python-lsp-server
pylsp_jsonrpc=python-lsp-jsonrpc pymdownx=pymdown-extensions pynvml=nvidia-ml-py,pynvml,nvidia-ml-py3
pypdfium2_raw=pypdfium2 pyro=pyro-ppl pyroscope=pyroscope-io pysat=python-sat|pysat PySide6=pyside6,pyside6-essentials
pytds=python-tds pythoncom=pywin32 pythonjsonlogger=python-json-logger pywintypes=pywin32 pywt=pywavelets
pyximport=cython Quartz=pyobjc-framework-quartz,pyobjc rapidjson=python-rapidjson rdkit=rdkit,rdkit-pypi
re2=google-re2|pyre2 redbeat=celery-redbeat rediscluster=redis-py-cluster requirements=requirements-parser
rest_framework=djangorestframework rest_framework_nested=drf-nested-routers
rest_framework_simplejwt=djangorestframework-simplejwt reverb=dm-reverb robot=robotframework RPi=rpi-gpio
rtmidi=python-rtmidi ruamel.yaml=ruamel-yaml runfiles=bazel-runfiles saml2=pysaml2 samtranslator=aws-sam-translator
sdl2=pysdl2 serial=pyserial servicemanager=pywin32 sgmllib=sgmllib3k shapefile=pyshp shiboken6=shiboken6,pyside6
simple_history=django-simple-history singer=singer-python skbio=scikit-bio skbuild=scikit-build skfem=scikit-fem
skfuzzy=scikit-fuzzy skimage=scikit-image sklearn=scikit-learn skopt=scikit-optimize skrf=scikit-rf
sksparse=scikit-sparse sksurv=scikit-survival slack=slack-sdk,slackclient slugify=python-slugify,awesome-slugify
smb=pysmb smbclient=smbprotocol snap7=python-snap7 snappy=python-snappy snowflake.connector=snowflake-connector-python
snowflake.core=snowflake-core,snowflake snowflake.snowpark=snowflake-snowpark-python social_core=social-auth-core
social_django=social-auth-app-django socketio=python-socketio socks=pysocks sockshandler=pysocks sonnet=dm-sonnet
speech_recognition=speechrecognition spnego=pyspnego sseclient=sseclient-py|sseclient stdnum=python-stdnum
Stemmer=pystemmer storages=django-storages strands=strands-agents strawberry=strawberry-graphql superset=apache-superset
systemd=systemd-python|cysystemd systemrdl=systemrdl-compiler taggit=django-taggit talib=ta-lib tavily=tavily-python
telebot=pytelegrambotapi telegram=python-telegram-bot tensorboard=tensorboard,tb-nightly
tensorflow=tensorflow,tensorflow-cpu,tensorflow-gpu,tensorflow-macos,tf-nightly,tf-nightly-cpu
tensorflow_datasets=tensorflow-datasets,tfds-nightly tensorflow_probability=tensorflow-probability,tfp-nightly
tensorflow_serving=tensorflow-serving-api thop=thop,ultralytics-thop tiktoken_ext=tiktoken
timezone_field=django-timezone-field tlz=toolz torchgen=torch tortoise=tortoise-orm tosa=tosa-tools,tosa
tosa_reference_model=tosa-tools,tosa-reference-model tosa_serializer=tosa-tools,tosa-serializer tree=dm-tree
tvm=apache-tvm,tvm tvm_ffi=apache-tvm-ffi twitter=python-twitter|twitter uc_micro=uc-micro-py ulid=python-ulid|ulid-py
umap=umap-learn upath=universal-pathlib usb=pyusb uuid_extensions=uuid7 vcr=vcrpy
vertexai=google-cloud-aiplatform,vertexai vespa=pyvespa vlc=python-vlc vtkmodules=vtk weaviate=weaviate-client
webdav3=webdavclient3 websocket=websocket-client webview=pywebview whisper=openai-whisper|whisper
wikipediaapi=wikipedia-api win32api=pywin32 win32clipboard=pywin32 win32com=pywin32 win32con=pywin32
win32ctypes=pywin32-ctypes win32event=pywin32 win32evtlog=pywin32 win32file=pywin32 win32gui=pywin32 win32job=pywin32
win32pipe=pywin32 win32process=pywin32 win32security=pywin32 win32service=pywin32 win32serviceutil=pywin32
winerror=pywin32 winpty=pywinpty winrm=pywinrm wx=wxpython xdg=pyxdg|xdg xdist=pytest-xdist Xlib=python-xlib
xmlrunner=unittest-xml-reporting xmpp=xmpppy yaml=pyyaml z3=z3-solver zmq=pyzmq zope.interface=zope-interface
"""

_PROVIDERS = dict(entry.split("=") for entry in _ENTRIES.split())

_NAMESPACES = """
azure azure.ai azure.communication azure.data azure.keyvault azure.mgmt azure.monitor azure.search
azure.storage backports collective databricks flufl google google.ai google.analytics google.apps google.cloud
google.maps jaraco nvidia opentelemetry.exporter opentelemetry.instrumentation opentelemetry.propagators oslo plone
pyannote repoze ruamel snowflake sphinxcontrib sphinxext zc zope
"""

NAMESPACES = frozenset(_NAMESPACES.split())

# Only old releases of their distributions have these, so a requirement without a version does not bring them.
DROPPED_MODULES = frozenset({"caffe2", "pkg_resources"})

# Each user installs the build for their hardware. Beside each are the modules that come with it.
ACCELERATOR_FRAMEWORKS = {
    "cupy": ("cupyx",),
    "jax": ("jaxlib",),
    "mxnet": (),
    "paddle": (),
    "tensorflow": (),
    "torch": ("functorch", "torchgen", "triton"),
}

_NO_DISTRIBUTION = re.compile(
    r"_\w*|\w+_pb2(_grpc)?|sitecustomize"  # made by a build
    r"|gdb|lldb|sublime(_plugin)?|vim|java|org|js|pyodide|pyodide_js|bpy|maya|hou|nuke|FreeCAD|uno|qgis"  # a host's
    r"|bmesh|bpy_extras|mathutils|FreeCADGui|c4d|unreal|idaapi|idautils|idc|binaryninja|ghidra"
    r"|apt|apt_pkg|aptsources|bcc|dnf|libdnf5?|rpm|selinux|yum|lsb_release|rclpy|rospy"  # the system's
    r"|python|rules_python|bazel_tools|third_party|libfb|google3"  # the root of a monorepo or a build tool
)


def comes_from_no_distribution(top_name: str) -> bool:
    return bool(_NO_DISTRIBUTION.fullmatch(top_name))


def known_modules_of(distribution: str) -> Sequence[str]:
    return modules_by_provider().get(distribution, ())


def is_contested(module: str) -> bool:
    """Return whether unrelated distributions provide a module of this name."""
    return "|" in _PROVIDERS.get(module, "")


def known_providers(module: str) -> tuple[str, ...]:
    """Return the distributions that the table has for exactly this module, best first."""
    return tuple(re.split("[,|]", _PROVIDERS[module])) if module in _PROVIDERS else ()


@cache
def modules_by_provider() -> dict[str, list[str]]:
    modules: dict[str, list[str]] = {}
    for module in _PROVIDERS:
        for name in known_providers(module):
            modules.setdefault(name, []).append(module)
    return modules
