"""Modules whose distribution has another name, and packages that several distributions share."""

# `module=best,other`. The longest dotted prefix of an import decides. Text, since it loads faster than a literal.
_ENTRIES = """
_cffi_backend=cffi _distutils_hack=setuptools _pytest=pytest _yaml=pyyaml absl=absl-py adodbapi=pywin32
airflow=apache-airflow,apache-airflow-core allauth=django-allauth ansible=ansible-core,ansible anymail=django-anymail
apiclient=google-api-python-client AppKit=pyobjc-framework-cocoa,pyobjc argon2=argon2-cffi attr=attrs
autoslug=django-autoslug aws_cdk=aws-cdk-lib axes=django-axes barcode=python-barcode Bio=biopython bluetooth=pybluez
box=python-box brotli=brotli,brotlipy bs4=beautifulsoup4 bson=pymongo,bson cachalot=django-cachalot caffe2=torch
cairo=pycairo can=python-can capnp=pycapnp cassandra=cassandra-driver,scylla-driver cattr=cattrs clang=libclang,clang
consul=python-consul,py-consul corsheaders=django-cors-headers cpuinfo=py-cpuinfo crispy_forms=django-crispy-forms
crontab=python-crontab,crontab Crypto=pycryptodome,pycrypto Cryptodome=pycryptodomex
cv2=opencv-python,opencv-python-headless,opencv-contrib-python,opencv-contrib-python-headless daemon=python-daemon
dateutil=python-dateutil dbt=dbt-core dbus=dbus-python debian=python-debian debug_toolbar=django-debug-toolbar
decouple=python-decouple discord=discord-py,py-cord distutils=setuptools django_filters=django-filter dns=dnspython
docx=python-docx dogpile=dogpile-cache dotenv=python-dotenv editor=python-editor,editor elasticapm=elastic-apm
elftools=pyelftools engineio=python-engineio environ=django-environ,environ-config,python-environ factory=factory-boy
faiss=faiss-cpu,faiss-gpu,faiss ffmpeg=ffmpeg-python,python-ffmpeg fitz=pymupdf fla=flash-linear-attention,fla-core
Foundation=pyobjc-framework-cocoa,pyobjc fpdf=fpdf2,fpdf frontmatter=python-frontmatter functorch=torch
fuse=fusepy,fuse-python gflags=python-gflags gi=pygobject gin=gin-config git=gitpython github=pygithub
github3=github3-py gitlab=python-gitlab gnupg=python-gnupg,gnupg google._upb=protobuf
google.api=googleapis-common-protos google.api_core=google-api-core google.auth=google-auth
google.cloud._helpers=google-cloud-core google.cloud.client=google-cloud-core google.cloud.exceptions=google-cloud-core
google.cloud.resourcemanager=google-cloud-resource-manager google.cloud.secretmanager=google-cloud-secret-manager
google.cloud.sql=cloud-sql-python-connector google.iam=grpc-google-iam-v1,google-cloud-iam
google.logging=googleapis-common-protos google.longrunning=googleapis-common-protos google.oauth2=google-auth
google.protobuf=protobuf google.rpc=googleapis-common-protos google.type=googleapis-common-protos
googleapiclient=google-api-python-client graphql=graphql-core gridfs=pymongo grpc=grpcio grpc_channelz=grpcio-channelz
grpc_health=grpcio-health-checking grpc_reflection=grpcio-reflection grpc_status=grpcio-status
grpc_testing=grpcio-testing grpc_tools=grpcio-tools guardian=django-guardian haiku=dm-haiku hamcrest=pyhamcrest
haystack=haystack-ai,farm-haystack,django-haystack hcl2=python-hcl2 hydra=hydra-core ibis=ibis-framework
igraph=igraph,python-igraph imblearn=imbalanced-learn impala=impyla jenkins=python-jenkins jks=pyjks jose=python-jose
jpype=jpype1 jwt=pyjwt,jwt kafka=kafka-python,kafka-python-ng keras=keras,tf-keras,keras-nightly
keycloak=python-keycloak ldap=python-ldap Levenshtein=levenshtein,python-levenshtein libfuturize=future
lightning_fabric=pytorch-lightning,lightning-fabric,lightning llama_cpp=llama-cpp-python
llama_index=llama-index,llama-index-core magic=python-magic,python-magic-bin,file-magic markdown_it=markdown-it-py
material=mkdocs-material megatron=megatron-core,megatron-lm memcache=python-memcached mlflow=mlflow,mlflow-skinny
mpl_toolkits=matplotlib multipart=python-multipart,multipart mypyc=mypy mysql=mysql-connector-python,mysql-connector
MySQLdb=mysqlclient,mysql-python nacl=pynacl nats=nats-py nemo=nemo-toolkit newspaper=newspaper3k,newspaper4k
nmap=python-nmap nvidia_smi=nvidia-ml-py3 objc=pyobjc-core,pyobjc odf=odfpy open_clip=open-clip-torch OpenGL=pyopengl
opensearchpy=opensearch-py OpenSSL=pyopenssl openstack=openstacksdk opentelemetry=opentelemetry-api
opentelemetry.sdk=opentelemetry-sdk opentelemetry.semconv=opentelemetry-semantic-conventions
orbax=orbax-checkpoint,orbax osgeo=gdal ot=pot paddle=paddlepaddle paho=paho-mqtt past=future
pdfminer=pdfminer-six,pdfminer PIL=pillow,pillow-simd,pil pkg_resources=setuptools pptx=python-pptx
progressbar=progressbar2,progressbar proto=proto-plus psycopg2=psycopg2,psycopg2-binary pwn=pwntools pwnlib=pwntools
pxr=usd-core pydispatch=pydispatcher,pypydispatcher pylab=matplotlib pynvml=nvidia-ml-py,pynvml,nvidia-ml-py3
pyro=pyro-ppl pythoncom=pywin32 pythonjsonlogger=python-json-logger pywintypes=pywin32 pywt=pywavelets pyximport=cython
Quartz=pyobjc-framework-quartz,pyobjc rapidjson=python-rapidjson rdkit=rdkit,rdkit-pypi re2=google-re2,pyre2
requirements=requirements-parser rest_framework=djangorestframework
rest_framework_simplejwt=djangorestframework-simplejwt reverb=dm-reverb robot=robotframework saml2=pysaml2
serial=pyserial servicemanager=pywin32 shapefile=pyshp skbio=scikit-bio skbuild=scikit-build skimage=scikit-image
sklearn=scikit-learn skopt=scikit-optimize slack=slack-sdk,slackclient slugify=python-slugify,awesome-slugify
snappy=python-snappy snowflake.connector=snowflake-connector-python snowflake.snowpark=snowflake-snowpark-python
social_core=social-auth-core social_django=social-auth-app-django socketio=python-socketio socks=pysocks
sockshandler=pysocks sonnet=dm-sonnet speech_recognition=speechrecognition storages=django-storages
strawberry=strawberry-graphql taggit=django-taggit talib=ta-lib telebot=pytelegrambotapi telegram=python-telegram-bot
tensorboard=tensorboard,tb-nightly
tensorflow=tensorflow,tensorflow-cpu,tensorflow-gpu,tensorflow-macos,tf-nightly,tf-nightly-cpu
tensorflow_datasets=tensorflow-datasets,tfds-nightly tensorflow_probability=tensorflow-probability,tfp-nightly tlz=toolz
torchgen=torch tosa=tosa-tools,tosa tosa_reference_model=tosa-tools,tosa-reference-model
tosa_serializer=tosa-tools,tosa-serializer tree=dm-tree tvm=apache-tvm,tvm ulid=python-ulid,ulid-py umap=umap-learn
usb=pyusb vcr=vcrpy vertexai=google-cloud-aiplatform,vertexai vlc=python-vlc weaviate=weaviate-client
webdav3=webdavclient3 websocket=websocket-client webview=pywebview whisper=openai-whisper,whisper win32api=pywin32
win32clipboard=pywin32 win32com=pywin32 win32con=pywin32 win32event=pywin32 win32evtlog=pywin32 win32file=pywin32
win32gui=pywin32 win32job=pywin32 win32pipe=pywin32 win32process=pywin32 win32security=pywin32 win32service=pywin32
win32serviceutil=pywin32 winerror=pywin32 winpty=pywinpty wx=wxpython xdg=pyxdg,xdg xdist=pytest-xdist Xlib=python-xlib
yaml=pyyaml z3=z3-solver zmq=pyzmq
"""

_PROVIDERS = dict(entry.split("=") for entry in _ENTRIES.split())

_NAMESPACES = """
azure azure.ai azure.communication azure.data azure.keyvault azure.mgmt azure.monitor azure.search
azure.storage backports collective databricks flufl google google.ai google.analytics google.apps google.cloud
google.maps jaraco nvidia opentelemetry.exporter opentelemetry.instrumentation opentelemetry.propagators oslo plone
pyannote repoze ruamel snowflake sphinxcontrib sphinxext zc zope
"""

NAMESPACES = frozenset(_NAMESPACES.split())


def is_known_provider(distribution: str) -> bool:
    return any(distribution in providers.split(",") for providers in _PROVIDERS.values())


def known_providers(module: str) -> tuple[str, ...]:
    """The distributions that the table has for exactly this module, best first."""
    return tuple(_PROVIDERS[module].split(",")) if module in _PROVIDERS else ()
